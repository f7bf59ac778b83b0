#include <exception>
#include <new>

#include "cli/help.hpp"
#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "platform/process.hpp"

namespace make24::cli {
namespace {

Exit run(std::vector<std::string> arguments, Invocation& invocation) {
  const auto mistake = parse_arguments(std::move(arguments), invocation);
  prepare_output(invocation.language);
  handle_ctrl_c(invocation.language);
  if (mistake) return invocation.misuse(*mistake);
  if (invocation.has(version_option)) {
    write_output("make24 " MAKE24_VERSION "\n");
    return Exit::yes;
  }
  if (invocation.has(help_option)) {
    write_output(help(invocation.command != nullptr ? *invocation.command : overview(),
                      invocation.language));
    return Exit::yes;
  }
  if (invocation.command == nullptr) invocation.command = find_command(default_command);
  return invocation.command->run(invocation);
}

/// Reports exceptions, even bad_alloc: unwinding frees enough memory for the message.
Exit run_guarded(std::vector<std::string> arguments) {
  Invocation invocation;
  try {
    return run(std::move(arguments), invocation);
  } catch (const std::bad_alloc&) {
    return invocation.fail(message("Out of memory."), Exit::gave_up);
  } catch (const std::exception& failure) {
    return invocation.fail(message("The system failed: {}", failure.what()), Exit::gave_up);
  }
}

}  // namespace
}  // namespace make24::cli

int main(int count, char** arguments) {
  const auto exit =
      make24::cli::run_guarded(make24::platform::arguments_of({arguments, arguments + count}));
  make24::cli::flush_output();
  return static_cast<int>(exit);
}
