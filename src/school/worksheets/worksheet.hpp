#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/puzzle/deck.hpp"
#include "engine/text/names.hpp"
#include "school/marking/roster.hpp"

namespace make24 {

enum class Paper : std::uint8_t { a4, letter };
inline constexpr Names<Paper, 2> paper_names{"a4", "letter"};

enum class SheetLayout : std::uint8_t {
  cards,    ///< Cards over lines to write on.
  steps,    ///< Cards over boxes for each step.
  numbers,  ///< No pictures, and so three times the hands.
};
inline constexpr Names<SheetLayout, 3> sheet_layout_names{"cards", "steps", "numbers"};

/// How a worksheet looks, whatever its hands.
struct SheetStyle {
  SheetLayout layout = SheetLayout::cards;
  Paper paper = Paper::a4;
  bool in_colour = false;

  bool operator==(const SheetStyle&) const = default;
};

/// One hand on a sheet, and its line in the answer key.
struct Exercise {
  std::vector<Card> cards;
  Puzzle puzzle;
  std::string answer;     ///< A solution, or the words for having none.
  std::string working;    ///< The solution's steps.
  std::string level;      ///< A dash if there is no solution.
  std::string solutions;  ///< How many different ones there are; a dash if they were not counted.
  std::optional<Strategy> strategy;  ///< Of the solution.

  bool operator==(const Exercise&) const = default;
};

/// What one pupil gets.
struct Sheet {
  std::string version;  ///< `Version B`; empty if there is only one.
  std::vector<Exercise> exercises;

  bool operator==(const Sheet&) const = default;
};

struct SheetTaker {
  PupilName who;
  std::size_t seat = 0;  ///< The seats get the versions in turn.

  bool operator==(const SheetTaker&) const = default;
};

/// All that is printed, already in the right language.
struct Worksheet {
  Language language = Language::english;
  SheetStyle style;
  Faces faces = Faces::eleven_to_thirteen;
  bool tiles = false;  ///< Number tiles in place of playing cards.
  std::string title;
  std::string instructions;
  std::string tip;  ///< Of the strategy, if the sheet practises one.
  std::string footer;
  std::vector<Sheet> sheets;
  std::vector<SheetTaker> pupils;
  bool prints_names = false;  ///< Each pupil has a sheet of their own.

  bool operator==(const Worksheet&) const = default;
};

}  // namespace make24
