#pragma once

#include <algorithm>
#include <cstddef>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/text/names.hpp"
#include "make24/puzzle.hpp"

// What the rules mean. No other code reads a switch of `Rules`.
namespace make24 {

constexpr bool allows(const Rules& rules, Operator op) {
  if (op == Operator::divide) return rules.operators == Operators::all;
  return is_additive(op) || rules.operators != Operators::add_subtract;
}

/// Whether + and − are the only signs.
constexpr bool only_adds(const Rules& rules) { return !allows(rules, Operator::multiply); }

constexpr bool forbids_fractions(const Rules& rules) { return rules.whole_steps; }

/// Whether a step on whole numbers may make a fraction.
constexpr bool can_make_fractions(const Rules& rules) {
  return !forbids_fractions(rules) && allows(rules, Operator::divide);
}

constexpr Rules with_fractions(Rules rules, bool allowed) {
  rules.whole_steps = !allowed;
  return rules;
}

constexpr bool may_leave_cards(const Rules& rules) { return rules.spare_cards; }

constexpr Rules with_spare_cards(Rules rules, bool allowed) {
  rules.spare_cards = allowed;
  return rules;
}

constexpr Rules with_target(Rules rules, std::int64_t target) {
  rules.target = target;
  return rules;
}

constexpr bool has_negative_suits(const Rules& rules) { return rules.red_negative; }

constexpr Rules with_negative_suits(Rules rules, bool negative) {
  rules.red_negative = negative;
  return rules;
}

/// Whether a card or the target is negative.
bool is_signed(const Puzzle& puzzle);

/// Why the rules contradict each other, or a game whose lowest number is this one, if they do.
std::optional<Error> find_contradiction(const Rules& rules, const Fraction& lowest = 0);

/// The same for a hand, which must have a card. It is asked of every row of a file.
inline std::optional<Error> find_contradiction(const Puzzle& puzzle) {
  if (!puzzle.rules.no_negatives) return std::nullopt;
  return find_contradiction(puzzle.rules, std::ranges::min(puzzle.cards));
}

/// Is there any value that a step may not have?
bool forbids_values(const Rules& rules);

/// The rule that a step with this value breaks, if any.
std::optional<ErrorCode> forbids(const Rules& rules, const Fraction& value);

/// May this step be taken? Its value, or why not.
std::expected<Fraction, ErrorCode> take_step(const Fraction& left, Operator op,
                                             const Fraction& right, const Rules& rules);

/// Whether an answer that uses `used` of the cards is complete.
constexpr bool uses_enough_cards(std::size_t used, std::size_t cards, const Rules& rules) {
  return may_leave_cards(rules) ? used > 0 : used == cards;
}

/// The step's value, unless the rules forbid the step or it divides by zero.
std::optional<Fraction> legal_step(const Fraction& left, Operator op, const Fraction& right,
                                   const Rules& rules);

/// How deep the keypad lets brackets nest: no answer needs more.
constexpr std::size_t most_open_brackets(std::size_t cards) { return cards - 1; }

/// What puts the puzzle outside the limits, if anything.
std::optional<Error> find_fault(const Puzzle& puzzle);

// The rules as flags and stored files spell them.
inline constexpr Names<Operators, 3> operators_names{"+-", "+-*", "+-*/"};
inline constexpr Names<Faces, 3> faces_names{"11-13", "10", "1"};

inline std::string_view name(Operators operators) { return operators_names.of(operators); }
inline std::string_view name(Faces faces) { return faces_names.of(faces); }

/// `3 3 8 8`.
std::string print_cards(std::span<const std::int64_t> cards);

std::vector<std::int64_t> magnitudes_of(std::vector<std::int64_t> cards);

std::vector<Fraction> to_fractions(std::span<const std::int64_t> cards);

}  // namespace make24
