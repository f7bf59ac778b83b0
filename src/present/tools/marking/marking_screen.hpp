#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "present/protocol/routes.hpp"
#include "present/protocol/rules_form.hpp"

namespace make24 {

struct MarkingPlace {
  std::size_t line = 0;
  std::size_t column = 0;
  std::size_t part = 0;  ///< Counts the answers in one cell.
  MAKE24_FIELDS(MarkingPlace, line, column, part)
};

/// What the teacher says of a place: a column's use or hand, a cell's text, or a verdict.
struct MarkingChoice {
  MarkingPlace place;
  std::string value;
  MAKE24_FIELDS(MarkingChoice, place, value)
};

struct MarkingHandChoice {
  std::string as_read;
  std::string hand;
  MAKE24_FIELDS(MarkingHandChoice, as_read, hand)
};

/// All that the teacher has said about one table.
struct MarkingCorrections {
  std::string encoding;
  std::string sheet;
  std::vector<MarkingChoice> uses;      ///< Each is one of the screen's `uses`.
  std::vector<MarkingChoice> headings;  ///< The hands of questions.
  std::vector<MarkingChoice> cells;
  std::vector<MarkingChoice> verdicts;  ///< Each is one of the screen's `verdicts`.
  std::vector<MarkingHandChoice> hands;
  std::string list;              ///< The hands of numbered questions, one a line.
  std::vector<FormValue> rules;  ///< Those that the teacher changed.
  MAKE24_FIELDS(MarkingCorrections, encoding, sheet, uses, headings, cells, verdicts, hands, list,
                rules)
};

struct MarkingRequest {
  std::optional<Bytes> file;
  std::string pasted;         ///< Counts if there is no file.
  std::string last_encoding;  ///< The teacher's last choice, for a file that is not UTF-8.
  MarkingCorrections corrections;
  std::optional<std::string> book_title;  ///< Asks for the results' `tasks` too.
  MAKE24_FIELDS(MarkingRequest, file, pasted, last_encoding, corrections, book_title)
};

struct MarkingEncoding {
  std::string value;
  Message label;
  std::string names;  ///< The first names that depend on the encoding.
  MAKE24_FIELDS(MarkingEncoding, value, label, names)
};

struct MarkingColumn {
  MarkingPlace place;
  std::string letters;
  std::string title;
  std::string example;
  std::string use;
  std::optional<std::string> hand;  ///< Of a question; blank if it is not known.
  std::optional<Message> hand_fault;
  std::optional<Message> doubt;
  MAKE24_FIELDS(MarkingColumn, place, letters, title, example, use, hand, hand_fault, doubt)
};

/// The columns under one header.
struct MarkingPart {
  Message caption;
  std::vector<Message> doubts;  ///< Those that are about no one column.
  std::vector<MarkingColumn> columns;
  MAKE24_FIELDS(MarkingPart, caption, doubts, columns)
};

struct MarkingAnswer {
  MarkingPlace place;
  std::string hand;
  std::string answer;
  std::string verdict;
  Message reason;
  Message line;
  bool is_corrected = false;
  MAKE24_FIELDS(MarkingAnswer, place, hand, answer, verdict, reason, line, is_corrected)
};

struct MarkingPupil {
  std::size_t rank = 0;
  std::string name;
  std::string details;  ///< Class and number.
  std::size_t right = 0;
  std::size_t repeated = 0;
  std::size_t wrong = 0;
  std::int64_t score = 0;
  std::vector<MarkingAnswer> answers;
  MAKE24_FIELDS(MarkingPupil, rank, name, details, right, repeated, wrong, score, answers)
};

struct MarkingHand {
  std::string hand;
  std::string as_read;
  Message label;            ///< Its version and question.
  double share_solved = 0;  ///< Of the pupils whom it was set to.
  double share_answered = 0;
  Message outcome;
  std::optional<Message> mistake;
  std::optional<Message> fault;  ///< Of the teacher's correction.
  MAKE24_FIELDS(MarkingHand, hand, as_read, label, share_solved, share_answered, outcome, mistake,
                fault)
};

/// A row or a cell that waits for the teacher.
struct MarkingDoubt {
  MarkingPlace place;
  Message question;
  std::optional<std::string> text;  ///< Of the cell, if typing it again would settle the doubt.
  bool takes_verdict = false;
  MAKE24_FIELDS(MarkingDoubt, place, question, text, takes_verdict)
};

struct MarkingResults {
  Message summary;
  std::vector<MarkingPupil> pupils;  ///< In the order of the list.
  std::vector<MarkingHand> hands;
  std::vector<MarkingDoubt> doubts;
  std::optional<Message> cut;  ///< Says that a long list is not shown whole.
  std::vector<FormChoice> verdicts;
  std::string pupils_csv;
  std::string hands_csv;
  std::vector<std::string> tasks;  ///< For "book.take".
  MAKE24_FIELDS(MarkingResults, summary, pupils, hands, doubts, cut, verdicts, pupils_csv,
                hands_csv, tasks)
};

struct MarkingScreen {
  std::string example;  ///< A table to try the page with.
  /// Why there are no results, and what settles that: `encoding`, `sheet`, `target`, `columns`,
  /// `hands`, or `none` if only another file does.
  std::optional<Message> problem;
  std::string asks = "none";
  std::string encoding;
  std::vector<MarkingEncoding>
      encodings;  ///< This and the sheets are empty with nothing to choose.
  std::string sheet;
  std::vector<std::string> sheets;
  bool takes_list = false;
  std::optional<Message> list_fault;
  std::vector<MarkingPart> parts;
  std::vector<FormChoice> uses;
  std::vector<FormField> rules;
  std::optional<MarkingResults> results;
  MAKE24_FIELDS(MarkingScreen, example, problem, asks, encoding, encodings, sheet, sheets,
                takes_list, list_fault, parts, uses, rules, results)
};

}  // namespace make24
