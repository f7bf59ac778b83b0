#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/deck.hpp"

namespace make24 {

enum class Paper : std::uint8_t { a4, letter };

/// One hand on a sheet, and its line in the answer key.
struct Exercise {
  std::vector<Card> cards;
  std::int64_t target = 0;
  std::string answer;     ///< The easiest solution, or the words for having none.
  std::string level;      ///< A dash if there is no solution.
  std::string solutions;  ///< How many different ones there are; a dash if they were not counted.

  bool operator==(const Exercise&) const = default;
};

/// What one pupil gets.
struct Sheet {
  std::string version;  ///< `Version B`; empty if there is only one.
  std::vector<Exercise> exercises;

  bool operator==(const Sheet&) const = default;
};

/// All that is printed, already in the right language.
struct Worksheet {
  Language language = Language::english;
  Paper paper = Paper::a4;
  Faces faces = Faces::eleven_to_thirteen;
  std::string title;
  std::string instructions;
  std::string footer;
  std::vector<Sheet> sheets;

  bool operator==(const Worksheet&) const = default;
};

/// The form in which the command line hands a worksheet to the program that paints it. Both come
/// from one build, so the form may change.
std::string to_text(const Worksheet& worksheet);
std::optional<Worksheet> read_worksheet(std::istream& text);

}  // namespace make24
