#include "engine/training/response_form.hpp"

#include <algorithm>

#include "engine/expression/grammar.hpp"
#include "engine/referee/answers.hpp"
#include "engine/referee/markers.hpp"
#include "engine/referee/offer.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"

namespace make24 {
namespace {

bool is_end_token(std::string_view token) {
  const auto has_bars = [&](std::string_view opening, std::string_view closing) {
    return token.starts_with(opening) && token.ends_with(closing) && !token.contains(' ');
  };
  return has_bars("<|", "|>") || has_bars("<｜", "｜>") || has_bars("[|", "|]") ||
         is_among(token, vocabulary::end_tokens);
}

bool holds_one_answer(const Puzzle& puzzle, std::string_view text) {
  if (find_excess({0, text.size()})) return false;
  Passage passage{text, puzzle.rules.faces, puzzle.cards};
  passage.read({0, text.size()});
  const OfferedAnswer offer = read_whole(passage, passage.symbols, puzzle);
  if (offer.claims) return true;
  if (!holds_arithmetic(passage, passage.symbols, puzzle)) return false;
  const auto answers = rule_on_parts(puzzle, passage, offer.parts, true);
  return answers.size() == 1 && answers.front().ruling.judgement.verdict > Verdict::syntax;
}

}  // namespace

std::string_view without_end_tokens(std::string_view response) {
  for (;;) {
    response = trim(response);
    if (!response.ends_with('>') && !response.ends_with(']')) return response;
    const std::size_t start = response.rfind(response.back() == '>' ? '<' : '[');
    if (start == std::string_view::npos || !is_end_token(response.substr(start))) return response;
    response = response.substr(0, start);
  }
}

std::optional<std::string_view> after_thinking(std::string_view response) {
  for (const MarkerTag& tag : tags_in(response)) {
    if (tag.is_thinking && tag.closes) return response.substr(tag.span.end);
  }
  return std::nullopt;
}

bool is_in_format(const Puzzle& puzzle, std::string_view response) {
  response = without_end_tokens(response);
  const auto tags = tags_in(response);
  if (tags.size() < 4 || std::ranges::count(tags, true, &MarkerTag::is_thinking) != 2) return false;
  // The thinking may speak of answer tags.
  const MarkerTag& think = tags.front();
  const MarkerTag& thought = tags.end()[-3];
  const MarkerTag& open = tags.end()[-2];
  const MarkerTag& close = tags.back();
  return think.is_thinking && !think.closes && think.span.begin == 0 && thought.is_thinking &&
         thought.closes && trim(text_at(response, {thought.span.end, open.span.begin})).empty() &&
         !open.closes && close.closes && close.span.end == response.size() &&
         holds_one_answer(puzzle, text_at(response, {open.span.end, close.span.begin}));
}

}  // namespace make24
