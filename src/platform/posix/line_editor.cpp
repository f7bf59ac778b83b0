#include "platform/line_editor.hpp"

#include <editline/readline.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <memory>

namespace make24::platform {
namespace {

std::stop_token quit_token;

/// The next character that is typed, or -1 to end the input. Bytes that are not text are dropped.
int read_character(FILE* input) {
  std::mbstate_t state{};
  while (!quit_token.stop_requested()) {
    char byte = 0;
    const ssize_t count = read(fileno(input), &byte, 1);
    if (count == 0 || (count < 0 && errno != EINTR)) break;
    if (count < 0) {
      // Back from Ctrl-Z, after which the shell has had the terminal.
      rl_deprep_terminal();
      rl_prep_terminal(1);
      if (!quit_token.stop_requested()) rl_forced_update_display();
      continue;
    }
    wchar_t character = 0;
    const auto used = static_cast<std::ptrdiff_t>(std::mbrtowc(&character, &byte, 1, &state));
    if (used >= 0) return character;
    if (used == -1) state = {};
  }
  return -1;
}

}  // namespace

std::optional<std::string> read_edited_line(const char* prompt, const std::stop_token& quit) {
  quit_token = quit;
  // Without a UTF-8 locale libedit drops × and Chinese.
  if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1)
    std::setlocale(LC_CTYPE, "C.UTF-8");
  // libedit's own handlers pass each signal on to the whole process group, and its own reading
  // carries on after one.
  rl_catch_signals = 0;
  rl_getc_function = read_character;
  struct sigaction ends_the_read{};
  ends_the_read.sa_handler = [](int) {};
  sigaction(SIGCONT, &ends_the_read, nullptr);

  const std::unique_ptr<char, decltype(&std::free)> line(readline(prompt), &std::free);
  if (!line) return std::nullopt;
  if (*line != '\0') add_history(line.get());
  return line.get();
}

}  // namespace make24::platform
