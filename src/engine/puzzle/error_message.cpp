#include "engine/puzzle/error_message.hpp"

#include <utility>

#include "engine/text/unicode.hpp"
#include "make24/check.hpp"

namespace make24 {

Message to_message(const Error& error) {
  const std::string detail = excerpt(error.detail);
  switch (error.code) {
    case ErrorCode::not_a_card:
      return message("“{}” is not a card. Use a whole number, or A, J, Q, K or T.", detail);
    case ErrorCode::cards_run_together:
      return message("That is one number. Put spaces between the cards: {}", detail);
    case ErrorCode::card_out_of_range:
      return message("The card {} is outside {} to {}.", detail, -max_card, max_card);
    case ErrorCode::wrong_card_count:
      return sentences({message("A hand has {} to {} cards, not {}.", min_cards, max_cards, detail),
                        detail.size() < 2 ? Message{}
                                          : message("For checking an answer, it may have up to {}.",
                                                    max_checked_cards)});
    case ErrorCode::target_out_of_range:
      return message("The target “{}” is not a whole number from {} to {}.", detail, -max_target,
                     max_target);
    case ErrorCode::too_long:
      return message("The expression is longer than {} bytes.", max_expression_bytes);
    case ErrorCode::empty:
      return message("There is no expression.");
    case ErrorCode::unknown_symbol:
      return message("“{}” does not belong in an expression.", detail);
    case ErrorCode::missing_number:
      if (detail.empty()) return message("A number is missing at the end.");
      return message("A number is missing before “{}”.", detail);
    case ErrorCode::missing_operator:
      return message("An operator is missing before “{}”.", detail);
    case ErrorCode::unclosed_bracket:
      return message("The bracket “{}” is never closed.", detail);
    case ErrorCode::unopened_bracket:
      return message("The bracket “{}” was never opened.", detail);
    case ErrorCode::mismatched_bracket:
      return message("The bracket “{}” closes one of another shape.", detail);
    case ErrorCode::ambiguous:
      return message("This is ambiguous: is “{}” part of the divisor? Add × or brackets.", detail);
    case ErrorCode::forbidden_operation:
      return message("“{}” is not allowed: only + − × ÷ and brackets are.", detail);
    case ErrorCode::leading_sign:
      if (!detail.empty() && first_character(detail).bytes < detail.size()) {
        return message("A card with a sign needs brackets here: ({}).", detail);
      }
      return message("The leading sign “{}” is not allowed: it needs a number on each side.",
                     detail);
    case ErrorCode::operator_not_allowed:
      return message("These rules do not allow “{}”.", detail);
    case ErrorCode::fraction_step:
      return message("A step comes to {}, but every step must be a whole number.", detail);
    case ErrorCode::division_by_zero:
      return message("That divides by zero.");
    case ErrorCode::option_out_of_range:
      return message("An option is out of range: {}.", detail);
    case ErrorCode::too_few_hands:
      return message("Too few hands meet these conditions: there are {}.", detail);
    case ErrorCode::gave_up:
      return message("Gave up before the search was finished.");
    case ErrorCode::negative_step:
      return message("A step comes to {}, but no step may be below zero.", detail);
    case ErrorCode::false_equation:
      return message("An equation is false: its left side comes to {}.", detail);
    case ErrorCode::contradictory_rules:
      if (detail.empty())
        return message("Red cards cannot be negative while negative numbers are not allowed.");
      return message("These rules allow no negative numbers, but {} is one.", detail);
  }
  std::unreachable();
}

std::string describe(const Error& error, Language language) {
  return to_message(error).in(language);
}

}  // namespace make24
