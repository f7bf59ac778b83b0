#include "school/marking/chat_marks.hpp"

#include <string>
#include <utility>

#include "files/formats/file_kind.hpp"
#include "files/formats/text_stream.hpp"
#include "play/game/sets/code.hpp"
#include "school/marking/chat.hpp"
#include "school/marking/markbook.hpp"

namespace make24 {
namespace {

/// A file whose start has been read ahead.
class PeekedStream final : public ByteStream {
 public:
  explicit PeekedStream(std::unique_ptr<ByteStream> file) : file_(std::move(file)) {
    while (start_.size() <= max_chat_bytes && more_.value_or(false))
      more_ = file_->read_into(start_);
  }

  const std::string& start() const { return start_; }
  bool has_more() const { return more_.value_or(true); }

  std::expected<bool, TableFailure> read_into(std::string& bytes) override {
    if (given_ == start_.size()) return more_.value_or(false) ? file_->read_into(bytes) : more_;
    const std::string_view chunk = std::string_view(start_).substr(given_, chunk_bytes);
    bytes += chunk;
    given_ += chunk.size();
    return true;
  }
  bool ready() const override { return given_ < start_.size() || file_->ready(); }

 private:
  std::unique_ptr<ByteStream> file_;
  std::string start_;
  std::size_t given_ = 0;
  std::expected<bool, TableFailure> more_ = true;
};

/// Up to just past the limit of a chat.
std::string text_of(const std::string& bytes, std::string_view encoding) {
  Source source(stream_of(bytes));
  return TextStream(source, read_start(source), encoding).read_past(max_chat_bytes);
}

/// Each result is a row of its own, as in a table with a row for each pupil.
void mark_chat(const Chat& chat, const MarkOptions& options, Marks& marks) {
  Markbook book(options, marks);
  std::size_t column = 0;  // Some chat programs put all messages on one line.
  for (const auto& [set, results] : chat.sets) {
    book.start_part(set.title);
    std::vector<std::size_t> hands;
    hands.reserve(set.hands.size());
    for (const Puzzle& hand : set.hands) hands.push_back(book.add_hand(hand, hands.size() + 1));
    for (const auto& [line, name, answers] : results) {
      const std::size_t pupil = book.add_pupil({name}, true);
      for (std::size_t at = 0; at < hands.size(); ++at)
        book.mark(pupil, hands[at], answers[at].text, {line, column++});
    }
  }
  book.close();
  for (const auto& [line, cause] : chat.damaged) marks.unmarked.push_back({{line}, cause});
}

}  // namespace

std::optional<Marks> mark_if_a_chat(std::unique_ptr<ByteStream>& file, const MarkOptions& options) {
  auto peeked = std::make_unique<PeekedStream>(std::move(file));
  std::string text =
      is_a_zip_file(peeked->start()) ? "" : text_of(peeked->start(), options.table.encoding);
  if (!holds_results(text)) {
    file = std::move(peeked);
    return std::nullopt;
  }
  if (peeked->has_more()) text.resize(max_chat_bytes + 1);
  Marks marks{.is_a_chat = true};
  if (const auto chat = read_chat(text)) {
    mark_chat(*chat, options, marks);
  } else {
    marks.failure = {chat.error()};
  }
  return marks;
}

}  // namespace make24
