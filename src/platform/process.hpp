#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace make24::platform {

/// The words after the program's name, in UTF-8, given those that `main` got.
std::vector<std::string> arguments_of(std::span<char*> words);

/// Whether the terminal was opened for this program alone, as by a double click on Windows.
bool has_own_console();

/// Only for a program that is installed with other files, so not on Windows.
std::filesystem::path program_folder();

/// A child process, joined to this one by a socket on its standard input. Unlike arguments, what is
/// sent there is not in the process list, and the socket closes however this process ends.
class Child {
 public:
  enum class Kind : std::uint8_t {
    filter,    ///< Its standard output comes back on the socket, and Ctrl-C ends it too.
    detached,  ///< It has no terminal, and its standard output goes nowhere.
  };

  struct End {
    std::optional<int> exit_code;  ///< None if it did not exit by itself.
    bool was_stopped = false;      ///< On purpose, as by `kill`.
    std::string cause;             ///< Why it has no exit code, in the system's words.

    bool has_failed() const { return exit_code != 0 && !was_stopped; }
  };

  virtual ~Child() = default;

  /// Writes to its standard input. A failure is reported by `end`.
  virtual void tell(std::string_view bytes) const = 0;
  virtual bool has_answered() const = 0;
  /// Closes its input, waits for it to end, and gives all that it has answered.
  virtual std::string finish() = 0;
  /// Empty while it runs. A program that could not be started counts as ended.
  virtual const std::optional<End>& end() = 0;
};

/// Starts one of our programs that need large libraries, which make24 would be slow to start with.
using Companion =
    std::function<std::unique_ptr<Child>(std::vector<std::string> arguments, Child::Kind kind)>;

/// It is beside make24, or where a package installs it. Empty if this copy has none.
Companion find_companion(std::string_view name);

/// Gives a function that tells whether the opening has failed so far.
std::function<bool()> open_in_browser(const std::string& address);

}  // namespace make24::platform
