#include "files/formats/json_records.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "engine/text/unicode.hpp"

namespace make24 {

JsonRecords::JsonRecords(TextStream& text, std::string_view rows) : text_(text), rows_(rows) {
  const TextStream::Position start = text.position();
  may_go_back_ = true;
  look_at_start();
  may_go_back_ = false;
  if (!rows.empty()) spans_lines_ = has_lists_ = true;
  text.seek(start);
}

void JsonRecords::look_at_start() {
  const char first = peek();
  if (first != '{' && first != '[') return;
  const std::size_t line = text_.position().line;
  text_.next_byte();
  const char second = peek();
  const bool is_alone = text_.position().line != line;
  if (first == '{') {
    spans_lines_ = is_alone && (second == '"' || second == '}');
    return;
  }
  // A line like [3, 3, 8, 8] or ["A", "5"] is one hand, which plain text reads.
  constexpr std::size_t longest_card = 4;
  has_lists_ = second == '"' ? cut() && item_.size() > longest_card
                             : std::string_view("{[]").contains(second);
  spans_lines_ = has_lists_ || is_alone;
}

char JsonRecords::peek() {
  for (const TextStream::Position first = text_.position();;) {
    if (!may_go_back_) text_.release();
    const TextStream::Position place = text_.position();
    if (may_go_back_ && place.offset - first.offset > max_skipped_bytes)
      give_up_on_row(first.line, text_.source());
    const char byte = text_.next_byte().value_or('\0');
    if (std::string_view(" \t\n,:\x1A").contains(byte)) continue;
    if (std::string_view("#/`").contains(byte) &&
        is_comment(byte + std::string(text_.next_line().value_or("")))) {
      continue;
    }
    text_.seek(place);
    return byte;
  }
}

bool JsonRecords::enter(std::string_view brackets) {
  if (!brackets.contains(peek())) return false;
  text_.next_byte();
  ++depth_;
  return true;
}

bool JsonRecords::cut() {
  item_.clear();
  const bool is_line = depth_ == 0 && !has_lists_ && !std::string_view("{[\"").contains(peek());
  const TextStream::Position first = text_.position();
  std::size_t open = 0;
  bool in_string = false;
  bool is_escaped = false;
  for (TextStream::Position place = first; const auto byte = text_.next_byte();
       place = text_.position()) {
    const bool ends = *byte == '\n' || (!is_line && std::string_view(",]}").contains(*byte));
    if (open == 0 && !in_string && ends && !item_.empty()) {
      text_.seek(place);
      return true;
    }
    if (item_.size() <= max_row_bytes) item_ += *byte;
    if (!may_go_back_) text_.release();
    if (rows_.empty() && place.offset - first.offset > max_skipped_bytes)
      give_up_on_row(first.line, text_.source());
    if (is_line) continue;
    const bool was_inside = in_string || open > 0;
    if (in_string) {
      // No string spans lines, so a missing quote does not swallow the rest of the file.
      in_string = *byte != '\n' && (is_escaped || *byte != '"');
      is_escaped = !is_escaped && *byte == '\\';
    } else {
      in_string = *byte == '"';
      if (*byte == '{' || *byte == '[') ++open;
      if ((*byte == '}' || *byte == ']') && open > 0) --open;
    }
    if (was_inside && !in_string && open == 0) return true;
  }
  return open == 0 && depth_ == 0;
}

/// Moves to the value at one step of a path.
bool JsonRecords::find(const std::string& step) {
  if (enter("{")) {
    for (JsonValue key; !is_at_end_of_items() && cut(); cut()) {
      if (parse_json(item_, key).empty() && key.text == step) return true;
      peek();
    }
    return false;
  }
  std::ptrdiff_t index = 0;
  const char* end = step.data() + step.size();
  if (std::from_chars(step.data(), end, index).ptr != end || !enter("[")) return false;
  const auto pass = [&](std::ptrdiff_t most) {
    std::ptrdiff_t count = 0;
    while (count != most && !is_at_end_of_items() && cut()) ++count;
    return count;
  };
  if (index < 0) {
    const TextStream::Position start = text_.position();
    may_go_back_ = true;
    index += pass(-1);
    may_go_back_ = false;
    text_.seek(start);
  }
  return index >= 0 && pass(index) == index && !is_at_end_of_items();
}

bool JsonRecords::next(Record& record) {
  Source& source = text_.source();
  while (depth_ > 0 ? is_at_end_of_items() : has_lists_ && peek() != '\0') {
    record.line = text_.position().line;
    // Skip the rest of the enclosing value, up to the next top-level one.
    while (depth_ > 0 && peek() != '\0') {
      is_at_end_of_items() ? (text_.next_byte(), --depth_) : cut();
    }
    if (depth_ > 0) source.fail(at_line(record.line, message("The file ends inside the JSON.")));
    if (source.failure() || peek() == '\0') return false;
    const auto is_found = [this](const std::string& step) { return find(step); };
    if (std::ranges::all_of(steps_of_path(rows_), is_found) && enter("[")) continue;
    if (rows_.empty()) break;
    source.fail(at_line(record.line, message("There is no list at “{}”.", excerpt(rows_))));
    return false;
  }
  if (peek() == '\0' && !text_.next_byte()) return false;
  record.line = text_.position().line;
  const bool is_whole = cut();
  parse(item_, record);
  if (!is_whole) {
    source.fail(at_line(record.line, record.fault.empty()
                                         ? message("The file ends inside the JSON.")
                                         : record.fault));
  }
  return !source.failure();
}

void JsonRecords::parse(std::string_view json, Record& record) const {
  if (!record.json) record.json.emplace();
  if (json.size() > max_row_bytes) {
    record.fault = row_too_long();
  } else if (const auto stray = text_.find_stray_bytes(json)) {
    record.fault = text_.source().worded(*stray);
  } else {
    record.fault = parse_json(json, *record.json);
  }
}

}  // namespace make24
