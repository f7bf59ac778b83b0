#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "files/rows/plan.hpp"
#include "make24/check.hpp"
#include "school/marking/roster.hpp"
#include "school/marking/scorer.hpp"

namespace make24 {

/// Where an answer stands. `part` counts the answers in its cell.
struct AnswerPlace {
  std::size_t line = 0;
  std::size_t column = 0;
  std::size_t part = 0;

  auto operator<=>(const AnswerPlace&) const = default;
};

/// What an answer earns. Empty for nothing.
using Earning = std::optional<Credit>;

/// The teacher's corrections. Edits to cells are in `TableOptions::edits`.
struct Corrections {
  std::map<std::size_t, std::vector<ColumnChoice>> columns;  ///< By the line of their header.
  /// Replacement hands, keyed by the original hand as printed with its target.
  std::map<std::string, std::string> hands;
  std::map<AnswerPlace, Earning> verdicts;
};

struct MarkOptions {
  TableOptions table;
  CheckOptions check;
  bool penalty = true;  ///< A wrong or repeated answer costs a point, rather than nothing.
  Corrections corrections;
};

struct MarkedAnswer {
  AnswerPlace place;
  Puzzle puzzle;
  std::string answer;
  Earning credit;
  Verdict verdict = Verdict::no_answer;  ///< Correct for a repeat too.
  Message reason;                        ///< Why it earns no point.
  bool is_corrected = false;

  bool is_an_answer() const { return credit || verdict != Verdict::no_answer; }
  bool is_a_miss() const { return credit && credit != Credit::right; }
};

struct Pupil {
  PupilName who;
  std::size_t rank = 0;  ///< From 1; equal scores share a rank.
  CreditTally tally;
  std::int64_t score = 0;
  std::vector<MarkedAnswer> answers;  ///< In the order of the file.
  std::vector<std::size_t> papers;    ///< Places in `Marks::papers`. There is usually one.
};

/// Wrong answers with one reason.
struct CommonMistake {
  std::string answer;  ///< The first of them.
  Verdict verdict = Verdict::no_answer;
  Message reason;
  std::size_t pupils = 0;
};

/// How the class did on one hand. The counts are of pupils.
struct HandMarks {
  Puzzle puzzle;
  Puzzle as_read;       ///< Before any correction.
  std::string version;  ///< Where it was first set, if the table says.
  std::size_t question = 0;
  std::size_t set_to = 0;
  std::size_t answered = 0;
  std::size_t solved = 0;
  std::size_t ideas = 0;  ///< The different right answers among them all.
  std::optional<CommonMistake> mistake;
};

/// A row or a cell that is in doubt, and is not marked.
struct UnmarkedRow {
  /// What settles it: a corrected file, new text for the cell, or either text or a verdict.
  enum class Remedy : std::uint8_t { file, text, verdict };

  AnswerPlace place;
  Message cause;
  Remedy remedy = Remedy::file;
  std::string text;      ///< Of the cell.
  bool gave_up = false;  ///< It was read, but its claim of no solution took too long to test.
};

/// A header, such as that of one version, and the rows under it.
struct TablePart {
  Header header;
  std::vector<Record> rows;
  Plan plan;
};

/// What one part of the table, or one set of a chat, has set to its pupils.
struct MarkedPaper {
  std::string caption;
  std::vector<std::size_t> hands;  ///< Places in `Marks::hands`.
};

struct Marks {
  std::vector<std::string> sheets;
  std::string sheet;
  std::vector<TablePart> parts;
  std::optional<TableFailure> failure;  ///< If set, the fields below are not valid.
  std::vector<Pupil> pupils;            ///< In the order of the file.
  std::vector<HandMarks> hands;         ///< Likewise.
  std::vector<UnmarkedRow> unmarked;
  std::vector<MarkedPaper> papers;
  bool is_a_chat = false;  ///< Then there are no parts.
};

/// Scores a class's table, or a chat with homework results. A repeat is the same idea from the same
/// pupil for the same hand, in whatever order its cards are written.
Marks mark_class(std::unique_ptr<ByteStream> file, const MarkOptions& options = {});

TableFailure no_rows_to_mark();

/// The hands of numbered questions: any file of hands, or lines like `1. 3 3 8 8`.
std::expected<HandList, TableFailure> read_hand_list(std::unique_ptr<ByteStream> file,
                                                     const TableOptions& options = {});

}  // namespace make24
