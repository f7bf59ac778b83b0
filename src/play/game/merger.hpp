#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "engine/positions/state.hpp"
#include "make24/puzzle.hpp"
#include "play/game/action.hpp"

namespace make24 {

/// An answer built without brackets: a card, an operator and another card become one card, which
/// takes the second one's place and stays chosen.
class Merger {
 public:
  using Table = State::Places;

  explicit Merger(const Puzzle& puzzle);

  bool allows(const Action& key) const;
  /// The key must be allowed. A merge that the rules forbid is not made; its reason is returned.
  std::optional<Error> press(const Action& key);

  const Table& table() const { return tables_.back().places(); }
  std::optional<std::size_t> chosen_card() const { return card_; }
  std::optional<Operator> chosen_operator() const { return op_; }
  std::size_t merges() const { return tables_.size() - 1; }
  /// The place of the number that holds the card dealt to this one.
  std::size_t holder_of(std::size_t place) const;
  bool one_is_left() const { return tables_.size() == table().size(); }
  /// What is left, or what is chosen if that uses enough cards to be an answer.
  std::optional<Expression> result() const;
  /// The numbers on the table at the deal and after each merge.
  std::vector<std::vector<Fraction>> positions() const;

 private:
  std::optional<Error> merge_into(std::size_t place);
  void undo();

  const Rules& rules() const { return tables_.back().rules(); }

  std::vector<State> tables_;
  std::vector<std::pair<std::size_t, std::size_t>> moves_;  // From and to, for each merge.
  std::optional<std::size_t> card_;
  std::optional<Operator> op_;
};

}  // namespace make24
