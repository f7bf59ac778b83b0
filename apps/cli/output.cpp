#include "cli/output.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <string>

#include "cli/command.hpp"
#include "native/store/save_file.hpp"
#include "platform/file.hpp"
#include "platform/signals.hpp"

namespace make24::cli {
namespace {

// A signal handler may read the buffer at any moment, so it never moves, and the count covers only
// bytes that are in place.
std::array<char, std::size_t{1} << 16> buffer;
std::atomic<std::size_t> buffered;
Language failure_language = Language::english;

std::string_view take_buffered() { return {buffer.data(), buffered.exchange(0)}; }

void write_or_exit(std::string_view text) {
  const std::error_code error = platform::File(platform::Stream::output).write(text);
  if (!error) return;
  if (error != std::errc::broken_pipe) {
    const Message failure =
        message("make24: Cannot write the output: {}.\n", system_error_message(error));
    write_to(platform::Stream::error, failure.in(failure_language));
  }
  std::_Exit(static_cast<int>(Exit::gave_up));
}

}  // namespace

void prepare_output(Language language) {
  failure_language = language;
  platform::prepare_for_failed_writes(false);
}

void write_output(std::string_view text) {
  if (buffered + text.size() > buffer.size()) flush_output();
  if (text.size() > buffer.size()) return write_or_exit(text);
  const std::size_t used = buffered;
  text.copy(buffer.data() + used, text.size());
  buffered.store(used + text.size(), std::memory_order_release);
}

void flush_output() { write_or_exit(take_buffered()); }

void rescue_output() { write_to(platform::Stream::output, take_buffered()); }

void write_error(std::string_view text) {
  flush_output();
  write_to(platform::Stream::error, text);
}

}  // namespace make24::cli
