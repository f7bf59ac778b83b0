#include "tables/source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

#include "tables/system_error.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 16;

bool wait_for_input(int descriptor, int milliseconds) {
  pollfd input{descriptor, POLLIN};
  return poll(&input, 1, milliseconds) > 0;
}

}  // namespace

Source::Source(const std::string& path, std::function<void()> before_waiting)
    : path_(path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      before_waiting_(std::move(before_waiting)) {
  if (descriptor_ < 0) fail_to_read(errno);
}

Source::~Source() {
  if (descriptor_ >= 0 && path_ != "-") close(descriptor_);
}

bool Source::ready() const { return ended_ || descriptor_ < 0 || wait_for_input(descriptor_, 0); }

bool Source::read_into(std::string& bytes) {
  if (ended_) return false;
  if (descriptor_ < 0) {
    const std::string_view chunk = unread_.substr(0, chunk_bytes);
    unread_.remove_prefix(chunk.size());
    bytes += chunk;
    return !chunk.empty();
  }
  if (before_waiting_ && !ready()) before_waiting_();
  std::array<char, chunk_bytes> chunk;
  ssize_t count = 0;
  while ((count = read(descriptor_, chunk.data(), chunk.size())) < 0 &&
         (errno == EINTR || errno == EAGAIN)) {
    wait_for_input(descriptor_, -1);
  }
  if (count < 0) fail_to_read(errno);
  ended_ = count <= 0;
  if (!ended_) bytes.append(chunk.data(), static_cast<std::size_t>(count));
  return !ended_;
}

void Source::fail(Message cause, bool of_the_system) {
  if (!failure_) failure_ = {std::move(cause), of_the_system};
  ended_ = true;
}

void Source::fail_to_read(int error) {
  fail(message("Cannot read “{}”: {}.", "无法读取“{}”：{}。", printable(path_),
               system_error_message(error)),
       error == EIO || error == ENOMEM || error == EMFILE || error == ENFILE);
}

std::string read_start(Source& source) {
  constexpr std::size_t enough = 8;
  std::string start;
  while (start.size() < enough && !start.contains('\n') && source.read_into(start)) {
  }
  return start;
}

}  // namespace make24
