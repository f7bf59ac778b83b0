#include "puzzle/rules.hpp"

namespace make24 {

std::optional<Fraction> legal_step(const Fraction& left, Operator op, const Fraction& right,
                                   const Rules& rules) {
  if (!allows(rules, op)) return std::nullopt;
  auto value = apply(left, op, right);
  if (value && rules.whole_steps && !value->is_whole()) return std::nullopt;
  return value;
}

std::optional<Error> find_fault(const Puzzle& puzzle) {
  if (puzzle.cards.size() < min_cards || puzzle.cards.size() > max_cards) {
    return Error{.code = ErrorCode::wrong_card_count,
                 .detail = std::to_string(puzzle.cards.size())};
  }
  for (const std::int64_t card : puzzle.cards) {
    if (card < 0 || card > max_card) {
      return Error{.code = ErrorCode::card_out_of_range, .detail = std::to_string(card)};
    }
  }
  if (puzzle.rules.target < 0 || puzzle.rules.target > max_target) {
    return Error{.code = ErrorCode::target_out_of_range,
                 .detail = std::to_string(puzzle.rules.target)};
  }
  return std::nullopt;
}

std::string print_cards(std::span<const std::int64_t> cards) {
  std::string text;
  for (const std::int64_t card : cards) {
    if (!text.empty()) text += ' ';
    text += std::to_string(card);
  }
  return text;
}

std::vector<Fraction> to_fractions(std::span<const std::int64_t> cards) {
  return {cards.begin(), cards.end()};
}

}  // namespace make24
