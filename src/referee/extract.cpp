#include "referee/extract.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <vector>

#include "text/unicode.hpp"

namespace make24 {
namespace {

using Found = std::optional<std::string_view>;
using Words = std::initializer_list<std::string_view>;
constexpr std::size_t nowhere = std::string_view::npos;

bool starts_in_any_case(std::string_view text, std::string_view lower) {
  const auto lowered = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  return std::ranges::equal(text.substr(0, lower.size()), lower, {}, lowered);
}

/// Removes the first of the words that the text starts with, and returns it.
std::string_view take_prefix(std::string_view& text, Words words) {
  for (const std::string_view word : words) {
    if (!starts_in_any_case(text, word)) continue;
    text = trim(text.substr(word.size()));
    return word;
  }
  return {};
}

/// Removes the mark from the end, where a full stop may follow it.
bool take_closing(std::string_view& text, std::string_view mark) {
  std::string_view rest = text;
  for (const std::string_view stop : {".", "。"}) {
    if (rest.ends_with(stop)) rest.remove_suffix(stop.size());
  }
  if (mark.empty() || !rest.ends_with(mark)) return false;
  text = trim(rest.substr(0, rest.size() - mark.size()));
  return true;
}

std::string_view without_emphasis(std::string_view text) {
  text = trim(text);
  for (std::string_view inner = text; take_closing(inner, take_prefix(inner, {"**", "__", "`"}));) {
    text = inner;
  }
  return text;
}

std::string_view take_first_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return trim(line);
}

std::string_view take_last_line(std::string_view& text) {
  std::size_t start = text.size();
  while (start > 0 && text[start - 1] != '\n' && text[start - 1] != '\r') --start;
  const std::string_view line = text.substr(start);
  text = text.substr(0, start == 0 ? 0 : start - 1);
  return trim(line);
}

/// Blank, or only the fence round a formula or a block of code.
bool says_nothing(std::string_view line) {
  const bool is_fence = line.starts_with("```") && line.find_first_of("0123456789") == nowhere;
  return line.empty() || is_fence || line == "$$" || line == "\\[" || line == "\\]";
}

/// What follows a label such as `Answer:`, `**Answer:**`, `**Answer**:` or `### Answer:`.
Found after_label(std::string_view line, Words labels) {
  while (!take_prefix(line, {"#", ">", "- ", "* "}).empty()) {
  }
  const std::string_view emphasis = take_prefix(line, {"***", "**", "__", "*", "_"});
  if (take_prefix(line, labels).empty()) return std::nullopt;
  bool closed = !take_prefix(line, {emphasis}).empty();
  if (take_prefix(line, {":", "："}).empty()) return std::nullopt;
  closed = closed || !take_prefix(line, {emphasis}).empty();
  if (!closed) take_closing(line, emphasis);
  return line;
}

std::size_t find_last_tag(std::string_view text, std::string_view tag) {
  for (std::size_t at = text.rfind('<'); at != nowhere; at = text.substr(0, at).rfind('<')) {
    if (starts_in_any_case(text.substr(at), tag)) return at;
  }
  return nowhere;
}

Found last_tagged(std::string_view text) {
  constexpr std::string_view opening = "<answer>";
  const std::size_t end = find_last_tag(text, "</answer>");
  const std::size_t begin = end == nowhere ? nowhere : find_last_tag(text.substr(0, end), opening);
  if (begin == nowhere) return std::nullopt;
  const std::string_view inside = text.substr(begin + opening.size(), end - begin - opening.size());
  // A closing tag may be repeated; the first one ends the answer.
  for (std::size_t at = inside.find('<'); at != nowhere; at = inside.find('<', at + 1)) {
    if (starts_in_any_case(inside.substr(at), "</answer>")) return inside.substr(0, at);
  }
  return inside;
}

Found last_labelled(std::string_view text) {
  for (std::string_view before = text; !before.empty();) {
    const std::string_view line = take_last_line(before);
    Found answer = after_label(line, {"answer", "答案"});
    if (!answer) continue;
    // A label alone on its line introduces the next one.
    std::string_view after = text.substr(static_cast<std::size_t>(line.end() - text.begin()));
    while (says_nothing(*answer) && !after.empty()) answer = take_first_line(after);
    return answer;
  }
  return std::nullopt;
}

Found last_boxed(std::string_view text) {
  constexpr std::string_view command = "\\boxed";
  Found last;
  std::vector<std::size_t> open;
  for (std::size_t at = text.find(command); at < text.size(); ++at) {
    if (text[at] == '{') open.push_back(at);
    if (text[at] != '}' || open.empty()) continue;
    const std::string_view before = text.substr(0, open.back());
    const std::string_view inside = text.substr(open.back() + 1, at - open.back() - 1);
    open.pop_back();
    if (before.substr(0, before.find_last_not_of(' ') + 1).ends_with(command)) last = inside;
  }
  return last;
}

std::string_view last_line(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = take_last_line(text);
    if (!says_nothing(line)) return after_label(line, {"final answer", "最终答案"}).value_or(line);
  }
  return {};
}

}  // namespace

std::string_view extract_answer(std::string_view text) {
  for (const auto find : {last_tagged, last_labelled, last_boxed}) {
    if (const Found answer = find(text)) return without_emphasis(*answer);
  }
  return without_emphasis(last_line(text));
}

}  // namespace make24
