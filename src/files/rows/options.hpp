#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/puzzle/cards.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// What each row must give: a hand, also an answer, or also a pupil.
enum class Need : std::uint8_t { hands, answers, marks };

/// Columns that the user names, by title, JSON path or number from 1. An empty one is found by its
/// title.
struct ColumnNames {
  std::string cards;  ///< Perhaps several, split by commas.
  std::string target;
  std::string answer;
  std::string name;
  std::string ignored;  ///< Perhaps several.
};

/// What a cell should say, in place of what the file has.
struct CellEdit {
  std::size_t line = 0;
  std::size_t column = 0;
  std::string text;
};

/// The hands of numbered questions, by their numbers.
using HandList = std::map<std::size_t, Puzzle>;

struct TableOptions {
  Rules rules;  ///< For every row; a row's own target replaces this one.
  Need need = Need::hands;
  ColumnNames columns;
  std::string sheet;     ///< Of a workbook; needed only when several hold tables.
  std::string rows;      ///< The path of the list of rows in a JSON object.
  std::string encoding;  ///< A name that the system knows; empty for UTF-8.
  /// Called before blocking for more input, when all rows so far have been returned. A caller that
  /// buffers its output should flush here, so that a program that holds the pipe open gets replies.
  std::function<void()> before_waiting;
  bool join_lists = false;  ///< A list of texts is the lines of one answer, not samples.
  bool has_flags = false;   ///< The user is on the command line.
  Limits limits = Limits::solver;
  /// The keys of the rules that the user set, which a table's rules row must not override.
  std::vector<std::string> fixed_rules;
  HandList listed_hands;
  std::vector<CellEdit> edits;
};

}  // namespace make24
