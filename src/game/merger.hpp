#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "expression/expression.hpp"
#include "game/action.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// An answer built without brackets: a card, an operator and another card become one card, which
/// takes the second one's place and stays chosen.
class Merger {
 public:
  /// A place for each card dealt; empty once its card has merged into another.
  using Table = std::vector<std::optional<Expression>>;

  explicit Merger(const Puzzle& puzzle);

  bool allows(const Action& key) const;
  /// The key must be allowed. A merge that the rules forbid is not made; its reason is returned.
  std::optional<Error> press(const Action& key);

  const Table& table() const { return tables_.back(); }
  std::optional<std::size_t> chosen_card() const { return card_; }
  std::optional<Operator> chosen_operator() const { return op_; }
  std::size_t merges() const { return tables_.size() - 1; }
  /// The whole expression, once one card is left.
  std::optional<Expression> result() const;
  /// The numbers on the table at the deal and after each merge.
  std::vector<std::vector<Fraction>> positions() const;

 private:
  bool one_is_left() const { return tables_.size() == table().size(); }
  std::optional<Error> merge_into(std::size_t place);
  void undo();

  Rules rules_;
  std::vector<Table> tables_;
  std::optional<std::size_t> card_;
  std::optional<Operator> op_;
};

}  // namespace make24
