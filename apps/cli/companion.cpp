#include "cli/companion.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "cli/output.hpp"
#include "engine/text/unicode.hpp"
#include "native/store/save_file.hpp"
#include "native/store/system_error.hpp"

namespace make24::cli {
namespace {

/// A file in memory. Unlike a pipe it holds any amount, so neither program waits for the other.
class MemoryFile {
 public:
  MemoryFile() = default;
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor); }

  std::string content() const {
    std::string bytes;
    std::array<char, std::size_t{1} << 16> chunk{};
    for (ssize_t count = 0;
         (count = pread(descriptor, chunk.data(), chunk.size(), std::ssize(bytes))) > 0;) {
      bytes.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return bytes;
  }

  const int descriptor = memfd_create("make24", MFD_CLOEXEC);
};

/// Puts the program's name in front, and points to each argument as `execv` wants it.
std::vector<char*> command_line(const std::string& program, std::vector<std::string>& arguments) {
  arguments.insert(arguments.begin(), program);
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  return pointers;
}

Message cannot_start(const std::string& program, int error) {
  return message("Can't start {}: {}.", printable(program), system_error_message(error));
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
               std::vector<std::string> arguments) {
  flush_output();
  execv(program.c_str(), command_line(program, arguments).data());
  return invocation.fail(cannot_start(program, errno), Exit::gave_up);
}

std::expected<CompanionResult, Message> run_companion(const std::string& program,
                                                      std::vector<std::string> arguments,
                                                      std::string_view input) {
  const MemoryFile in;
  const MemoryFile out;
  if (out.descriptor < 0) return std::unexpected(cannot_start(program, errno));
  if (const int error = write_all(in.descriptor, input); error != 0) {
    return std::unexpected(cannot_start(program, error));
  }
  lseek(in.descriptor, 0, SEEK_SET);

  std::signal(SIGCHLD, SIG_DFL);  // Left ignored by a parent, it would discard the exit code.
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, in.descriptor, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, out.descriptor, STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, program.c_str(), &streams, nullptr,
                                command_line(program, arguments).data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) return std::unexpected(cannot_start(program, error));

  int status = 0;
  if (waitpid(child, &status, 0) != child) return std::unexpected(cannot_start(program, errno));
  if (WIFEXITED(status)) return CompanionResult{WEXITSTATUS(status), out.content()};
  return std::unexpected(
      message("{} ended early: {}.", printable(program), strsignal(WTERMSIG(status))));
}

}  // namespace make24::cli
