#include "files/formats/source.hpp"

#include <utility>

#include "files/formats/gzip.hpp"

namespace make24 {
namespace {

class MemoryStream final : public ByteStream {
 public:
  explicit MemoryStream(std::string bytes) : bytes_(std::move(bytes)), unread_(bytes_) {}

  std::expected<bool, TableFailure> read_into(std::string& bytes) override {
    const std::string_view chunk = unread_.substr(0, chunk_bytes);
    unread_.remove_prefix(chunk.size());
    bytes += chunk;
    return !chunk.empty();
  }
  bool ready() const override { return true; }

 private:
  std::string bytes_;
  std::string_view unread_;
};

}  // namespace

std::unique_ptr<ByteStream> stream_of(std::string bytes) {
  return std::make_unique<MemoryStream>(std::move(bytes));
}

Source::Source(std::unique_ptr<ByteStream> stream, std::function<void()> before_waiting,
               bool has_flags)
    : stream_(std::move(stream)),
      before_waiting_(std::move(before_waiting)),
      has_flags_(has_flags) {}

bool Source::read_into(std::string& bytes) {
  if (ended_) return false;
  if (before_waiting_ && !stream_->ready()) before_waiting_();
  auto more = stream_->read_into(bytes);
  if (!more) fail(std::move(more.error()));
  ended_ = !more.value_or(false);
  return !ended_;
}

void Source::gunzip(std::string start) {
  stream_ = gunzipped(std::move(stream_), std::move(start));
  ended_ = failure_.has_value();
}

void Source::replace(std::string bytes) {
  stream_ = stream_of(std::move(bytes));
  ended_ = failure_.has_value();
}

Message Source::worded(const TableFailure& fault) const {
  return has_flags_ ? sentences({fault.cause, fault.flag_advice}) : fault.cause;
}

void Source::fail(TableFailure reason) {
  if (!failure_) failure_ = std::move(reason);
  ended_ = true;
}

Message at_line(std::size_t line, const Message& cause) {
  return message("Line {}: {}", line, cause);
}

std::string read_start(Source& source) {
  const auto read_enough = [&] {
    constexpr std::size_t enough = 8;
    std::string start;
    while (start.size() < enough && !start.contains('\n') && source.read_into(start)) {
    }
    return start;
  };
  std::string start = read_enough();
  if (!start.starts_with("\x1F\x8B")) return start;
  source.gunzip(std::move(start));
  return read_enough();
}

}  // namespace make24
