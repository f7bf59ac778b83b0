#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

namespace make24::platform {
namespace {

/// Gives 0 or an `errno`.
int spawn(pid_t& id, std::vector<std::string>& command, Child::Kind kind, int line) {
  const bool is_filter = kind == Child::Kind::filter;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, line, STDIN_FILENO);
  is_filter ? posix_spawn_file_actions_adddup2(&files, line, STDOUT_FILENO)
            : posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  // Asio's sockets are inherited, and a browser would hold on to our port.
  std::error_code unlisted;
  for (const auto& open : std::filesystem::directory_iterator("/dev/fd", unlisted)) {
    const int file = std::stoi(open.path().filename());
    if (file > STDERR_FILENO) posix_spawn_file_actions_addclose(&files, file);
  }

  sigset_t every_signal;
  sigfillset(&every_signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &every_signal);
  posix_spawnattr_setflags(&attributes, is_filter ? 0 : POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const int error = posix_spawnp(&id, words.front(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

Child::End end_of(int status) {
  if (WIFEXITED(status)) return {WEXITSTATUS(status)};
  const int signal = WTERMSIG(status);
  return {{}, signal == SIGINT || signal == SIGTERM || signal == SIGKILL, strsignal(signal)};
}

class Process final : public Child {
 public:
  Process(std::vector<std::string> command, Kind kind) {
    std::signal(SIGCHLD, SIG_DFL);  // Left ignored by a parent, it would discard the exit code.
    std::array ends{-1, -1};
    const int error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0
                          ? spawn(id_, command, kind, ends[1])
                          : errno;
    if (error != 0) end_ = {.cause = std::strerror(error)};
    line_ = ends[0];
    close(ends[1]);
  }

  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() override { close(line_); }

  void tell(std::string_view bytes) const override {
    while (!bytes.empty()) {
      const ssize_t sent = send(line_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EINTR) return;
      if (sent > 0) bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
  }

  bool has_answered() const override {
    char first = 0;
    return recv(line_, &first, 1, MSG_DONTWAIT | MSG_PEEK) == 1;
  }

  std::string finish() override {
    shutdown(line_, SHUT_WR);
    std::string answer;
    std::array<char, std::size_t{1} << 16> chunk{};
    for (ssize_t count = 0; (count = read(line_, chunk.data(), chunk.size())) > 0;) {
      answer.append(chunk.data(), static_cast<std::size_t>(count));
    }
    if (int status = 0; !end_) {
      end_ = waitpid(id_, &status, 0) == id_ ? end_of(status) : End{.cause = std::strerror(errno)};
    }
    return answer;
  }

  const std::optional<End>& end() override {
    if (int status = 0; !end_ && waitpid(id_, &status, WNOHANG) == id_) end_ = end_of(status);
    return end_;
  }

 private:
  pid_t id_ = 0;
  int line_ = -1;
  std::optional<End> end_;
};

}  // namespace

std::vector<std::string> arguments_of(std::span<char*> words) {
  return {words.begin() + 1, words.end()};
}

bool has_own_console() { return false; }

std::filesystem::path program_folder() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

Companion find_companion(std::string_view name) {
  const auto folder = program_folder();
  for (const auto& path : {folder / name, folder.parent_path() / "libexec/make24" / name}) {
    if (!path.is_absolute() || access(path.c_str(), X_OK) != 0) continue;
    return [path](std::vector<std::string> arguments, Child::Kind kind) {
      arguments.insert(arguments.begin(), path);
      return std::make_unique<Process>(std::move(arguments), kind);
    };
  }
  return {};
}

std::function<bool()> open_in_browser(const std::string& address) {
  const auto opener = std::make_shared<Process>(std::vector<std::string>{"xdg-open", address},
                                                Child::Kind::detached);
  return [opener] { return opener->end() && opener->end()->has_failed(); };
}

}  // namespace make24::platform
