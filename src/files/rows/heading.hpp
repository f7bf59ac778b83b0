#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "make24/puzzle.hpp"

namespace make24 {

/// What the heading of a question says: `Q2`, `3 3 8 8`, `2、用 1 5 5 5 算24`.
struct Heading {
  std::optional<Puzzle> hand;
  std::size_t number = 0;    ///< 0 if it has none.
  bool is_labelled = false;  ///< The number marks a question, as in `Q2`, not just a list item.
  bool is_worded = false;    ///< Words say what its target is, or that it is a question.
  /// A number beside the hand that is neither the question's nor the target. The hand is then in
  /// doubt.
  std::string stray;
  std::optional<std::int64_t> target;  ///< If it names one, with or without a hand.

  bool is_a_question() const { return hand || is_labelled; }
};

/// `likely_number`, the expected question number, decides if `2、1、5、5、5` starts with a card.
Heading read_heading(std::string_view text, const Rules& rules, std::size_t likely_number = 0);

}  // namespace make24
