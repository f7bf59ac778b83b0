#pragma once

#include "files/rows/plan.hpp"

namespace make24 {

/// Makes a plan. plan.cpp finds hands, targets and answers, and class_plan.cpp what marking needs.
class Planner {
 public:
  Planner(const Header& header, std::span<const Record> rows, const TableOptions& options);

  Plan plan(std::span<const ColumnChoice> choices) &&;

 private:
  /// What is known of a column before it has a use. The counts are of its cells.
  struct Evidence {
    bool is_free = true;  ///< Neither the user nor its title has settled its use.
    std::size_t filled = 0;
    std::size_t answers = 0;
    std::size_t hands = 0;

    bool holds_hands() const { return hands > answers; }
  };
  /// A use that the user can assign with a flag, and its wording in messages.
  struct Role {
    ColumnUse use;
    std::string ColumnNames::* chosen;
    std::string_view flag;
    Phrase noun;
    Phrase usual_title;
  };
  static const Role cards_role, target_role, answer_role, name_role;

  void examine(std::size_t column);
  /// The free columns that pass the test.
  ColumnList columns_where(auto test) const {
    ColumnList columns;
    for (std::size_t column = 0; column < evidence_.size(); ++column) {
      if (evidence_[column].is_free && test(column)) columns.push_back(column);
    }
    return columns;
  }
  ColumnList of_kind(TitleKind kind) const;
  /// The columns whose titles rank best, each as a candidate of its own.
  std::vector<ColumnList> best_of(ColumnList columns) const;
  /// Returns `ignored` for a column out of range.
  ColumnUse use_of(std::size_t column) const;
  bool has(ColumnUse use) const { return !plan_.with_use(use).empty(); }
  bool has_hands_in_rows() const { return has(ColumnUse::hand) || has(ColumnUse::question_number); }
  void give(ColumnUse use, const ColumnList& columns);
  /// Gives the role to the column that the user named, or else to the only candidate in `ways`.
  /// Several candidates raise a doubt.
  void fill(const Role& role, std::vector<ColumnList> ways);
  void doubt(Message cause, Message flag_advice, std::optional<std::size_t> column = {});
  void lack(const Role& role);
  std::string quoted(const ColumnList& columns) const;
  Message list_of_columns() const;

  void find_hands();
  void find_answers();
  void find_by_content();
  void group_questions();

  void find_pupils();
  void find_questions();
  void ask_about_target();
  void find_untitled_answers();
  void settle_questions();

  const Header& header_;
  std::span<const Record> rows_;
  const TableOptions& options_;
  std::vector<std::string> texts_;
  std::vector<Title> titles_;
  std::vector<Evidence> evidence_;
  bool has_two_rows_ = false;
  std::optional<std::int64_t> caption_target_;
  std::size_t last_number_ = 0;
  Plan plan_;
};

}  // namespace make24
