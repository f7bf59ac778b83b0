#include "play/game/sets/challenge.hpp"

#include <algorithm>
#include <ranges>

#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "make24/check.hpp"
#include "play/game/sets/code.hpp"
#include "play/game/working.hpp"

namespace make24 {
namespace {

/// A result's code must have a name.
constexpr std::string_view nameless = "?";

bool differ_only_in_target(Rules one, const Rules& other) {
  one.target = other.target;
  return one == other;
}

}  // namespace

SetAnswer answer_in(const PlayedRound& round) {
  SetAnswer given{.time = std::chrono::floor<std::chrono::seconds>(round.time)};
  if (round.hints > 0) return given;
  given.ways = round.ending == Ending::won ? 1 : 0;
  if (round.answer == "none") given.text = round.answer;
  if (const auto answer = read_expression(round.answer); answer && given.ways > 0) {
    given.text = print(as_worked(*answer), Notation::ascii);
  }
  return given;
}

SetResult latest_result(std::span<const PlayedRound> played, std::size_t most) {
  SetResult result;
  std::vector<Puzzle>& hands = result.set.hands;
  for (const PlayedRound& round : std::views::reverse(played)) {
    if (round.ending == Ending::left) continue;
    if (hands.size() == most || round.cards.size() > HouseRules::most_cards ||
        (!hands.empty() && !differ_only_in_target(round.rules, hands.back().rules))) {
      break;
    }
    hands.push_back({round.cards, round.rules});
    result.answers.push_back(answer_in(round));
  }
  std::ranges::reverse(hands);
  std::ranges::reverse(result.answers);
  return result;
}

std::string challenge_code(SetResult result) {
  if (find_fault_in_name(result.name, most_pupil_name_characters)) result.name = nameless;
  return code_of(result);
}

std::expected<SetResult, Message> find_challenge(std::string_view text) {
  const std::vector<FoundCode> codes = find_codes(text.substr(0, max_chat_bytes), result_marker);
  auto result = read_result(codes.empty() ? FoundCode{} : codes.back());
  if (!result) {
    return std::unexpected(
        sentences({message("This challenge cannot be opened."), result.error()}));
  }
  if (result->name == nameless) result->name.clear();
  for (std::size_t at = 0; at < result->answers.size(); ++at) {
    SetAnswer& answer = result->answers[at];
    const auto judged = check(result->set.hands[at], answer.text);
    answer.ways = judged && judged->verdict == Verdict::correct ? 1 : 0;
  }
  return result;
}

std::strong_ordering compare(const std::vector<SetAnswer>& one,
                             const std::vector<SetAnswer>& other) {
  // Where neither has a right answer, the quicker has only given up sooner.
  if (hands_right(one) != hands_right(other) || hands_right(one) == 0) {
    return hands_right(one) <=> hands_right(other);
  }
  return time_of(other).count() <=> time_of(one).count();
}

}  // namespace make24
