#include "native/store/open_input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "engine/text/unicode.hpp"
#include "native/store/system_error.hpp"

namespace make24 {
namespace {

class InputFile final : public ByteStream {
 public:
  explicit InputFile(const std::string& path)
      : path_(path),
        descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
        error_of_opening_(errno) {}
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override {
    if (descriptor_ >= 0 && path_ != "-") close(descriptor_);
  }

  std::expected<bool, TableFailure> read_into(std::string& bytes) override {
    if (descriptor_ < 0) return failure(error_of_opening_);
    std::array<char, chunk_bytes> chunk;
    ssize_t count = 0;
    while ((count = read(descriptor_, chunk.data(), chunk.size())) < 0 &&
           (errno == EINTR || errno == EAGAIN)) {
      wait_for_input(-1);
    }
    if (count < 0) return failure(errno);
    bytes.append(chunk.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

  bool ready() const override { return descriptor_ < 0 || wait_for_input(0); }

 private:
  bool wait_for_input(int milliseconds) const {
    pollfd input{descriptor_, POLLIN};
    return poll(&input, 1, milliseconds) > 0;
  }

  std::unexpected<TableFailure> failure(int error) const {
    return std::unexpected(TableFailure{
        message("Cannot read “{}”: {}.", printable(path_), system_error_message(error)),
        error == EIO || error == ENOMEM || error == EMFILE || error == ENFILE});
  }

  std::string path_;
  int descriptor_;
  int error_of_opening_;
};

}  // namespace

std::unique_ptr<ByteStream> open_input(const std::string& path) {
  return std::make_unique<InputFile>(path);
}

}  // namespace make24
