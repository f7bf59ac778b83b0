#include "cli/companion.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "cli/output.hpp"
#include "text/unicode.hpp"

namespace make24::cli {
namespace {

/// A file in memory holds any amount, where a pipe would need a second process to fill it.
bool put_on_standard_input(std::string_view input) {
  const int file = memfd_create("make24", 0);
  if (file < 0) return false;
  while (!input.empty()) {
    const ssize_t written = write(file, input.data(), input.size());
    if (written < 0) return false;
    input.remove_prefix(static_cast<std::size_t>(written));
  }
  return lseek(file, 0, SEEK_SET) == 0 && dup2(file, STDIN_FILENO) == STDIN_FILENO;
}

}  // namespace

std::string find_companion(std::string_view name) {
  std::error_code error;
  const auto folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
  if (error) return {};
  for (const auto& path : {folder / name, folder.parent_path() / "libexec/make24" / name}) {
    if (access(path.c_str(), X_OK) == 0) return path;
  }
  return {};
}

Exit hand_over(const Invocation& invocation, const std::string& program,
               std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), program);
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  flush_output();
  if (input.empty() || put_on_standard_input(input)) execv(program.c_str(), pointers.data());
  const std::string cause = std::strerror(errno);
  return invocation.fail(
      message("Can't start {}: {}.", "无法启动 {}：{}。", printable(program), cause),
      Exit::gave_up);
}

}  // namespace make24::cli
