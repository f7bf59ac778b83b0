#include "engine/puzzle/rules.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/puzzle/cards.hpp"

namespace make24 {

bool is_signed(const Puzzle& puzzle) {
  return puzzle.rules.target < 0 ||
         std::ranges::any_of(puzzle.cards, [](auto card) { return card < 0; });
}

std::optional<Error> find_contradiction(const Rules& rules, const Fraction& lowest) {
  if (!rules.no_negatives) return std::nullopt;
  if (rules.red_negative) return Error{ErrorCode::contradictory_rules};
  const Fraction number = std::min<Fraction>(lowest, rules.target);
  if (!number.is_negative()) return std::nullopt;
  return Error{.code = ErrorCode::contradictory_rules, .detail = number.to_string()};
}

bool forbids_values(const Rules& rules) { return rules.whole_steps || rules.no_negatives; }

std::optional<ErrorCode> forbids(const Rules& rules, const Fraction& value) {
  if (!forbids_values(rules)) return std::nullopt;
  if (rules.whole_steps && !value.is_whole()) return ErrorCode::fraction_step;
  if (rules.no_negatives && value.is_negative()) return ErrorCode::negative_step;
  return std::nullopt;
}

std::expected<Fraction, ErrorCode> take_step(const Fraction& left, Operator op,
                                             const Fraction& right, const Rules& rules) {
  if (!allows(rules, op)) return std::unexpected(ErrorCode::operator_not_allowed);
  auto value = apply(left, op, right);
  if (!value) return std::unexpected(ErrorCode::division_by_zero);
  if (const auto broken = forbids(rules, *value)) return std::unexpected(*broken);
  return std::move(*value);
}

std::optional<Fraction> legal_step(const Fraction& left, Operator op, const Fraction& right,
                                   const Rules& rules) {
  auto value = take_step(left, op, right, rules);
  return value ? std::optional(std::move(*value)) : std::nullopt;
}

std::optional<Error> find_fault(const Puzzle& puzzle) { return find_fault(puzzle, Limits::solver); }

std::string print_cards(std::span<const std::int64_t> cards) {
  std::string text;
  for (const std::int64_t card : cards) {
    if (!text.empty()) text += ' ';
    text += std::to_string(card);
  }
  return text;
}

std::vector<std::int64_t> magnitudes_of(std::vector<std::int64_t> cards) {
  for (std::int64_t& card : cards) card = std::abs(card);
  return cards;
}

std::vector<Fraction> to_fractions(std::span<const std::int64_t> cards) {
  return {cards.begin(), cards.end()};
}

}  // namespace make24
