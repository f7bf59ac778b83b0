#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string>
#include <vector>

#include "make24/check.hpp"
#include "tables/table.hpp"
#include "text/message.hpp"

namespace make24 {

struct MarkOptions {
  TableOptions table;  ///< The rules and any named columns. Names and answers are always read.
  CheckOptions check;
  bool penalty = true;  ///< A wrong or repeated answer costs a point, rather than nothing.
};

/// An answer that earned no point.
struct Miss {
  std::size_t line = 0;
  Puzzle puzzle;
  std::string answer;
  Verdict verdict = Verdict::correct;  ///< Correct for a repeat.
  Message reason;
};

struct Pupil {
  std::string name;
  std::size_t rank = 0;     ///< From 1; equal scores share a rank.
  std::size_t correct = 0;  ///< Leaves out repeats.
  std::size_t repeated = 0;
  std::size_t wrong = 0;
  std::int64_t score = 0;
  std::vector<Miss> misses;  ///< In the order of the file.
};

/// A row that could not be marked.
struct UnmarkedRow {
  std::size_t line = 0;
  Message cause;
  bool gave_up = false;  ///< It was read, but its claim of no solution took too long to test.
};

struct Marks {
  std::vector<Pupil> pupils;  ///< Best first; equal scores in the order of the file.
  std::vector<UnmarkedRow> unmarked;
};

/// Scores a class's file. A repeat is the same idea from the same pupil for the same hand, in
/// whatever order its cards are written. A blank answer counts for nothing.
std::expected<Marks, TableFailure> mark_class(const std::string& path, MarkOptions options = {});

/// `Line 4, 1 2 3 4: 1+2+3+4. That comes to 10, not 24.`, safe to show.
Message to_message(const Miss& miss);

/// A row for each pupil, and then one for each unmarked row, as a file for Excel.
std::string to_csv(const Marks& marks, Language language);

/// The titles of the ranking: rank, name, correct, repeated, wrong, score.
std::vector<std::string> ranking_titles(Language language);

}  // namespace make24
