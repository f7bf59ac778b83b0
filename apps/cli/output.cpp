#include "cli/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>

#include "cli/command.hpp"
#include "tables/save_file.hpp"
#include "tables/system_error.hpp"

namespace make24::cli {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{1} << 16;

std::string pending;
Language failure_language = Language::english;

void write_or_exit(std::string_view text) {
  const int error = write_all(STDOUT_FILENO, text);
  if (error == 0) return;
  if (error != EPIPE) {
    const Message failure = message("make24: Cannot write the output: {}.\n",
                                    "make24: 无法写入输出：{}。\n", system_error_message(error));
    write_all(STDERR_FILENO, failure.in(failure_language));
  }
  std::_Exit(static_cast<int>(Exit::gave_up));
}

}  // namespace

void prepare_output(Language language) {
  failure_language = language;
  std::signal(SIGPIPE, SIG_DFL);  // Some parents leave it ignored.
  std::signal(SIGXFSZ, SIG_IGN);  // A file at its size limit is then a failed write like any other.
}

void write_output(std::string_view text) {
  if (pending.size() + text.size() > buffer_bytes) flush_output();
  if (text.size() > buffer_bytes) {
    write_or_exit(text);
  } else {
    pending += text;
  }
}

void flush_output() {
  write_or_exit(pending);
  pending.clear();
}

void write_error(std::string_view text) {
  flush_output();
  write_all(STDERR_FILENO, text);
}

}  // namespace make24::cli
