#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace make24::platform {

std::filesystem::path program_folder();

/// One of our programs that need large libraries, which make24 would be slow to start with. It is
/// beside make24, or where a package installs it. Empty if it was not built.
std::string find_companion(std::string_view name);

/// The command that opens the address in the user's browser.
std::vector<std::string> browser_command(std::string address);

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

  Child(std::vector<std::string> command, Kind kind);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Writes to its standard input. A failure is reported by `end`.
  void tell(std::string_view bytes) const;
  bool has_answered() const;
  /// Closes its input, waits for it to end, and gives all that it has answered.
  std::string finish();
  /// Empty while it runs. A program that could not be started counts as ended.
  const std::optional<End>& end();

 private:
  int id_ = 0;
  int line_ = -1;
  std::optional<End> end_;
};

}  // namespace make24::platform
