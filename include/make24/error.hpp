#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

namespace make24 {

/// A part of the input, in bytes: from `begin` up to, but not including, `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool operator==(const Span&) const = default;
};

/// What is wrong with an input.
enum class ErrorCode : std::uint8_t {
  // The puzzle.
  not_a_card,           ///< Neither a whole number nor A, J, Q, K or T.
  cards_run_together,   ///< `3388`; the detail is the likely meaning, `3 3 8 8`.
  card_out_of_range,    ///< A card outside ±`max_card`.
  wrong_card_count,     ///< Outside `min_cards` to `max_cards`; the detail is the count.
  target_out_of_range,  ///< A target outside ±`max_target`.

  // How an answer is written.
  too_long,            ///< An expression of more than `max_expression_bytes`.
  empty,               ///< No expression at all.
  unknown_symbol,      ///< Something that is not arithmetic.
  missing_number,      ///< `1+*2`, `1+`, `()`.
  missing_operator,    ///< `1 2`.
  unclosed_bracket,    ///< `(1+2`.
  unopened_bracket,    ///< `1+2)`.
  mismatched_bracket,  ///< `[1+2)`.
  ambiguous,           ///< `6/2(4+4)`, which people read in two ways.

  // The steps of an answer.
  forbidden_operation,   ///< A power, root, factorial, remainder or `//`.
  leading_sign,          ///< `-4+10`.
  operator_not_allowed,  ///< An operator that `Rules::operators` leaves out.
  fraction_step,         ///< A fraction under `Rules::whole_steps`; the detail is its value.
  negative_step,         ///< Under `Rules::no_negatives`; the detail is the step's value.
  division_by_zero,      ///< The span is the divisor.
  false_equation,        ///< `3*7=24`; the detail is the value of the left side.

  // What was asked for.
  option_out_of_range,  ///< The detail names the option and the values it may take.
  too_few_hands,        ///< Fewer hands meet a deal's filter; the detail is how many do.
  gave_up,              ///< A search that the result depends on was stopped.
  /// `Rules::no_negatives` with the negative number in the detail, or else with `red_negative`.
  contradictory_rules,
};

/// Why an input was refused, and where.
struct Error {
  ErrorCode code = ErrorCode::empty;
  Span span;           ///< Empty at the end of the input, or where the input is not text.
  std::string detail;  ///< The text at fault, unless the code says otherwise.

  bool operator==(const Error&) const = default;
};

/// A value or the reason for having none. Wrong answers and impossible hands are values.
template <class T>
using Result = std::expected<T, Error>;

/// The language of a sentence for people. `find_language` gives any other that has been translated.
enum class Language : std::uint8_t { english, chinese };

/// The language of a code or a locale, such as `zh`, `zh-CN` or `zh_TW.UTF-8`, if there is one.
std::optional<Language> find_language(std::string_view locale);

/// The error as a sentence. Its wording may change; programs should look at the code.
std::string describe(const Error& error, Language language = Language::english);

}  // namespace make24
