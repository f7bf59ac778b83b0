#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "make24/error.hpp"

namespace make24 {

inline constexpr std::size_t min_cards = 2;                ///< The fewest cards in a puzzle.
inline constexpr std::size_t max_cards = 10;               ///< The most cards in a puzzle.
inline constexpr std::int64_t max_card = 1'000'000;        ///< Cards lie within ± this.
inline constexpr std::int64_t max_target = 1'000'000'000;  ///< Targets lie within ± this.
inline constexpr std::size_t max_expression_bytes = 4096;  ///< The longest expression.

/// The operators that an answer may use.
enum class Operators : std::uint8_t { add_subtract, no_division, all };

/// What the letters J, Q and K count. A number always counts itself.
enum class Faces : std::uint8_t { eleven_to_thirteen, ten, one };

/// What an answer must reach, and how. The defaults are the classic game.
struct Rules {
  std::int64_t target = 24;
  bool whole_steps = false;  ///< No step may be a fraction.
  Operators operators = Operators::all;
  Faces faces = Faces::eleven_to_thirteen;
  bool spare_cards = false;   ///< Cards may be left out.
  bool no_negatives = false;  ///< No step, as written, may be below zero.
  bool red_negative = false;  ///< Hearts and diamonds are negative, when dealt or read.

  bool operator==(const Rules&) const = default;
};

/// The values of the cards, none to be used twice, and the rules.
struct Puzzle {
  std::vector<std::int64_t> cards;
  Rules rules;

  bool operator==(const Puzzle&) const = default;
};

/// Reads cards as people write them: `3 3 8 8`, `a,5,5,5`, `♠K ♥10 2 2`, `-3 4 -6 10`.
Result<Puzzle> read_puzzle(std::string_view cards, const Rules& rules = {});

}  // namespace make24
