#include "engine/referee/markers.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;
using namespace std::string_view_literals;

/// The marks with which some models set off their thinking, in place of tags.
constexpr std::array thinking_marks{
    std::pair{"[THINK]"sv, "[/THINK]"sv},
    std::pair{"◁think▷"sv, "◁/think▷"sv},
    std::pair{"<|begin_of_thought|>"sv, "<|end_of_thought|>"sv},
    std::pair{"<|START_THINKING|>"sv, "<|END_THINKING|>"sv},
    std::pair{"<|channel|>analysis"sv, "<|channel|>final"sv},
};

std::optional<MarkerTag> tag_at(std::string_view text, std::size_t at) {
  constexpr std::size_t longest = 48;
  const std::string_view start = text.substr(at, longest);
  if (const std::size_t end = start.find('>'); start.starts_with('<') && end < start.size()) {
    std::string_view name = trim(start.substr(1, end - 1));
    const bool closes = name.starts_with('/') || name.starts_with('\\');
    if (closes) name = trim(name.substr(1));
    const bool is_answer = is_among(name, vocabulary::answer_tags);
    if (is_answer || is_among(name, vocabulary::thinking_tags))
      return MarkerTag{{at, at + end + 1}, !is_answer, closes};
  }
  for (const auto& [opening, closing] : thinking_marks) {
    const bool closes = start.starts_with(closing);
    if (closes || start.starts_with(opening))
      return MarkerTag{{at, at + (closes ? closing : opening).size()}, true, closes};
  }
  return std::nullopt;
}

bool has_no_words(std::string_view text, Span part) {
  Passage passage{text};
  passage.read(part);
  return std::ranges::all_of(passage.symbols,
                             [](const Symbol& symbol) { return symbol.kind > Kind::word; });
}

}  // namespace

ShortList<MarkerTag> tags_in(std::string_view text) {
  ShortList<MarkerTag> tags;
  for (const std::string_view first : {"<"sv, "["sv, "◁"sv}) {
    for (std::size_t at = text.find(first); at < text.size(); at = text.find(first, at + 1)) {
      if (const auto tag = tag_at(text, at)) tags.push_back(*tag);
    }
  }
  std::ranges::sort(tags, {}, [](const MarkerTag& tag) { return tag.span.begin; });
  return tags;
}

Outline::Outline(std::string_view text) {
  bool is_thinking = false;
  std::size_t begin = 0;      // Where the current thinking or reply part starts.
  std::optional<Span> open;   // An answer tag in this part that is not yet closed.
  std::optional<Span> whole;  // The content of the last closed answer tag in this part.
  std::size_t whole_end = 0;
  const auto give_up_on_open = [&] {
    if (open && !is_thinking) open_tags.push_back(*open);
    open.reset();
  };
  const auto end_part = [&](std::size_t end) {
    give_up_on_open();
    if (is_thinking && whole && has_no_words(text, {whole_end, end})) last_thought = whole;
    whole.reset();
    if (begin < end) (is_thinking ? thinking : reply).push_back({begin, end});
  };

  for (const MarkerTag& tag : tags_in(text)) {
    if (tag.is_thinking) {
      if (tag.closes && !is_thinking) {  // No opening tag: all the text before was thinking.
        for (auto* list : {&reply, &tagged, &thinking}) list->clear();
        open_tags.clear();
        begin = 0;
        is_thinking = true;
      }
      end_part(tag.span.begin);
      begin = tag.span.end;
      is_thinking = !tag.closes;
    } else if (!tag.closes) {
      give_up_on_open();
      open = tag.span;
    } else if (open) {
      whole = {open->end, tag.span.begin};
      whole_end = tag.span.end;
      if (!is_thinking) tagged.push_back(*whole);
      open.reset();
    }
  }
  end_part(text.size());
}

std::size_t size_of_word(const Passage& passage, Symbols symbols, std::string_view list) {
  if (symbols.empty() || symbols.front().kind != Kind::word) return 0;
  const std::size_t begin = symbols.front().span.begin;
  const std::size_t end = begin + start_among(passage.text.substr(begin), list).size();
  const auto is_past = [end](const Symbol& symbol) { return symbol.span.begin >= end; };
  return static_cast<std::size_t>(std::ranges::find_if(symbols, is_past) - symbols.begin());
}

std::optional<Label> label_at(const Passage& passage, Symbols symbols) {
  if (symbols.front().kind != Kind::word) return std::nullopt;
  Symbols rest = symbols;
  const auto take = [&](std::string_view list) {
    const std::size_t size = size_of_word(passage, rest, list);
    rest = rest.subspan(size);
    return size > 0;
  };
  const auto take_if = [&](auto is_wanted) {
    const bool is_next = !rest.empty() && !rest.front().starts_line && is_wanted(rest.front());
    rest = rest.subspan(is_next ? 1 : 0);
    return is_next;
  };
  const auto of_kind = [](Kind kind) {
    return [kind](const Symbol& symbol) { return symbol.kind == kind; };
  };

  const bool is_strong = take(vocabulary::strong_labels);
  if (!is_strong && !take(vocabulary::weak_labels)) return std::nullopt;
  // A label may be numbered or bracketed: `解法一：`, `Method 2:`, `【答案】`.
  if (rest.size() > 1 && rest[1].is_colon() && !take(vocabulary::counting_words))
    take_if(of_kind(Kind::number));
  const bool is_heading = take_if(of_kind(Kind::close)) || rest.empty() || rest.front().starts_line;
  const bool has_verb = take(vocabulary::after_labels);
  const bool has_colon = take_if([](const Symbol& symbol) { return symbol.is_colon(); });
  if (!has_colon && !has_verb && !(is_heading && is_strong)) return std::nullopt;
  if (take(vocabulary::before_answers) && !take_if(of_kind(Kind::pause)))
    take_if(of_kind(Kind::equals));
  return Label{symbols.size() - rest.size(), is_strong && has_colon};
}

}  // namespace make24
