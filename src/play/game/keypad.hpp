#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/expression/token.hpp"
#include "make24/puzzle.hpp"
#include "play/game/action.hpp"

namespace make24 {

/// An expression entered key by key. The allowed keys depend only on whether an operand is due,
/// which cards are unused, and how many brackets are open. So they never reveal whether the hand
/// can still be solved, and whatever they allow can be completed.
class Keypad {
 public:
  explicit Keypad(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

  bool allows(const Action& key) const;
  /// The key must be allowed.
  void press(const Action& key);
  /// The keypad after entering `text` from the start, if its keys can.
  std::optional<Keypad> written(std::string_view text) const;

  const std::vector<Token>& tokens() const { return tokens_; }
  bool is_used(std::size_t card) const;

 private:
  bool operand_due() const;
  std::size_t unused_cards() const { return puzzle_.cards.size() - used_.size(); }
  std::size_t open_brackets() const;
  /// Whether a sign stands outside all brackets.
  bool has_a_bare_sign() const;

  Puzzle puzzle_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> used_;  // The places of the cards, in the order of entry.
};

}  // namespace make24
