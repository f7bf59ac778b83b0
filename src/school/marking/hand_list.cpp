#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "files/formats/text_stream.hpp"
#include "files/rows/hand.hpp"
#include "files/rows/rows.hpp"
#include "school/marking/marking.hpp"

namespace make24 {
namespace {

/// Empty unless each line holds a hand, after a rising number or as a sentence.
HandList read_as_questions(const std::string& bytes, const TableOptions& options) {
  Source source(stream_of(bytes));
  TextStream text(source, read_start(source), options.encoding);
  HandList hands;
  while (const auto line = text.next_line()) {
    if (is_comment(*line) || holds_only_separators(*line)) continue;
    const std::size_t due = hands.empty() ? 1 : hands.rbegin()->first + 1;
    Heading heading = read_heading(*line, options.rules, due);
    const bool is_a_question =
        heading.number == 0 ? heading.is_worded || names_a_target(*line) : heading.number >= due;
    if (!heading.hand || !heading.stray.empty() || !is_a_question || line->contains('"')) return {};
    hands[std::max(due, heading.number)] = std::move(*heading.hand);
  }
  return hands;
}

}  // namespace

std::expected<HandList, TableFailure> read_hand_list(std::unique_ptr<ByteStream> file,
                                                     const TableOptions& options) {
  Source source(std::move(file));
  std::string bytes = read_start(source);
  while (source.read_into(bytes)) {
    if (bytes.size() > max_row_bytes)
      source.fail(message("The list of hands is larger than {} MB.", max_row_bytes >> 20));
  }
  if (const auto& failure = source.failure()) return std::unexpected(*failure);
  HandList hands = read_as_questions(bytes, options);
  if (!hands.empty()) return hands;

  RowReader table(
      stream_of(bytes),
      {.rules = options.rules, .encoding = options.encoding, .fixed_rules = options.fixed_rules});
  const auto refuse = [](const Message& cause, const Message& advice = {}) {
    return std::unexpected(TableFailure{
        sentences({message("The list of hands cannot be read."), cause}), false, advice});
  };
  while (const Row* row = table.next()) {
    if (!row->fault.empty()) return refuse(at_line(row->line, row->fault));
    hands.emplace(hands.size() + 1, row->puzzle);
  }
  if (const auto& failure = table.failure()) return refuse(failure->cause, failure->flag_advice);
  return hands;
}

}  // namespace make24
