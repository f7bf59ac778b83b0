#include "files/formats/gzip.hpp"

#include <zlib.h>

#include <new>
#include <utility>

namespace make24 {
namespace {

class GzipStream final : public ByteStream {
 public:
  GzipStream(std::unique_ptr<ByteStream> packed, std::string start)
      : packed_(std::move(packed)), input_(std::move(start)) {
    constexpr int gzip_header = 16;
    if (inflateInit2(&zlib_, MAX_WBITS + gzip_header) != Z_OK) throw std::bad_alloc();
  }
  GzipStream(const GzipStream&) = delete;
  GzipStream& operator=(const GzipStream&) = delete;
  ~GzipStream() override { inflateEnd(&zlib_); }

  std::expected<bool, TableFailure> read_into(std::string& bytes) override {
    if (is_damaged_) return std::unexpected(TableFailure{message("The gzip file is damaged.")});
    if (!has_work()) {
      const auto more = packed_->read_into(input_);
      if (!more || (!*more && between_members_)) return more;
      if (!*more) return std::unexpected(TableFailure{message("The gzip file is cut short.")});
    }
    // Appending to a gzipped log adds further members, perhaps with zero padding between them.
    if (between_members_) input_.erase(0, input_.find_first_not_of('\0'));
    if (has_work()) unpack_into(bytes);
    return true;
  }

  bool ready() const override { return has_work() || packed_->ready(); }

 private:
  bool has_work() const { return !input_.empty() || holds_output_ || is_damaged_; }

  void unpack_into(std::string& bytes) {
    const std::size_t before = bytes.size();
    bytes.resize(before + chunk_bytes);
    zlib_.next_in = reinterpret_cast<Bytef*>(input_.data());
    zlib_.avail_in = static_cast<uInt>(input_.size());
    zlib_.next_out = reinterpret_cast<Bytef*>(&bytes[before]);
    zlib_.avail_out = chunk_bytes;
    const int status = inflate(&zlib_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    bytes.resize(bytes.size() - zlib_.avail_out);
    input_.erase(0, input_.size() - zlib_.avail_in);

    between_members_ = status == Z_STREAM_END;
    holds_output_ = !between_members_ && zlib_.avail_out == 0;
    is_damaged_ = status != Z_OK && status != Z_BUF_ERROR && !between_members_;
    if (between_members_) inflateReset(&zlib_);
  }

  std::unique_ptr<ByteStream> packed_;
  std::string input_;
  z_stream zlib_{};
  bool between_members_ = false;
  bool holds_output_ = false;
  bool is_damaged_ = false;
};

}  // namespace

std::unique_ptr<ByteStream> gunzipped(std::unique_ptr<ByteStream> packed, std::string start) {
  return std::make_unique<GzipStream>(std::move(packed), std::move(start));
}

}  // namespace make24
