#include "native/store/open_input.hpp"

#include <array>

#include "engine/text/unicode.hpp"
#include "native/store/save_file.hpp"
#include "platform/file.hpp"

namespace make24 {
namespace {

using platform::File;

class InputFile final : public ByteStream {
 public:
  explicit InputFile(const std::string& path)
      : path_(path),
        file_(path == "-" ? File(platform::Stream::input)
                          : File::open(platform::path_named(path), File::Use::read)) {}

  std::expected<bool, TableFailure> read_into(std::string& bytes) override {
    if (!file_) return failure(file_.error());
    std::array<char, chunk_bytes> chunk;
    const auto count = file_->read(chunk);
    if (!count) return failure(count.error());
    bytes.append(chunk.data(), *count);
    return *count > 0;
  }

  bool ready() const override { return !file_ || file_->is_ready(); }

 private:
  std::unexpected<TableFailure> failure(std::error_code error) const {
    using enum std::errc;
    return std::unexpected(TableFailure{
        message("Cannot read “{}”: {}.", printable(path_), system_error_message(error)),
        error == io_error || error == not_enough_memory || error == too_many_files_open ||
            error == too_many_files_open_in_system});
  }

  std::string path_;
  std::expected<File, std::error_code> file_;
};

}  // namespace

std::unique_ptr<ByteStream> open_input(const std::string& path) {
  return std::make_unique<InputFile>(path);
}

}  // namespace make24
