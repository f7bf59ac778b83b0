#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "files/formats/source.hpp"
#include "files/rows/heading.hpp"
#include "files/rows/sections.hpp"

namespace make24 {

/// What a column holds.
enum class ColumnUse : std::uint8_t {
  ignored,
  name,  ///< Or a part of it.
  class_name,
  pupil_number,
  question,  ///< Holds answers; its heading gives the hand or the question's number.
  hand,      ///< Or one card of it.
  question_number,
  target,
  answer,  ///< Answers the nearest hand or question on its left.
  pupil,   ///< The answers of the pupil whom its heading names.
  id,
};

/// A user's correction.
struct ColumnChoice {
  std::size_t column = 0;
  ColumnUse use = ColumnUse::ignored;
  std::string hand;  ///< A question's hand, as typed. Ignored if it cannot be read.
};

/// What each column under one header holds. No row is read while the plan has a doubt.
struct Plan {
  struct Column {
    ColumnUse use = ColumnUse::ignored;
    std::string title;
    Heading heading;
  };
  /// A source of hands, and the columns that answer it.
  struct Question {
    std::optional<std::size_t> heading;  ///< The column whose heading has the hand.
    ColumnList cards;                    ///< Or the columns with each row's own cards.
    std::optional<std::size_t> number;   ///< Or its number. If none, the whole row is a hand.
    ColumnList answers;
  };
  struct Doubt {
    TableFailure failure;
    std::optional<std::size_t> column;
  };

  std::vector<Column> columns;
  std::vector<Question> questions;
  std::optional<std::size_t> target;
  std::optional<std::size_t> id;
  Rules rules;
  bool has_titles = false;
  bool may_overflow = false;     ///< A stray delimiter may give a row more cells than the header.
  bool may_lack_target = false;  ///< The table has titles, but nothing has given a target.
  bool is_a_form = false;        ///< A form's export: no row inherits from the one above.
  std::vector<Doubt> doubts;

  ColumnList with_use(ColumnUse use) const;
};

/// Goes by the user's choices, then by titles, and then by what the rows hold.
Plan plan_columns(const Header& header, std::span<const Record> rows, const TableOptions& options,
                  std::span<const ColumnChoice> choices = {});

/// The hand with this number in the options' list, under a table's own rules.
std::optional<Puzzle> listed_hand(std::size_t number, const TableOptions& options,
                                  const Rules& rules);

TableFailure hands_needed();

}  // namespace make24
