#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "coach/hint.hpp"
#include "game/keypad.hpp"
#include "game/merger.hpp"
#include "game/view.hpp"

namespace make24 {

/// The answer being built, on the keypad or by merging. Each keeps its state while the other is
/// in use. It also turns typing into keys.
class Entry {
 public:
  Entry(std::vector<Card> cards, const Rules& rules, Input input);

  bool allows(const Action& action) const;
  /// The action must be allowed. Returns why a merge was not made.
  std::optional<Error> apply(const Action& action);

  Input input() const { return now_.input; }
  /// The answer in ASCII, if it uses every card.
  std::optional<std::string> answer() const;
  /// Changes exactly when earlier hints no longer apply.
  std::string position() const;
  Hint hint(const Budget& budget) const;
  void show(View& view) const;

 private:
  struct State {
    Input input;
    Keypad keypad;
    Merger merger;

    bool allows(const Action& key) const;
    std::optional<Error> press(const Action& key);
  };

  /// What a typed character comes to.
  struct Typed {
    std::optional<Action> key;  // None while the digits could still become several cards.
    std::string digits;
    bool continues = false;  // It replaces the key that the earlier digits stood for.
  };

  std::optional<Typed> read_typed(std::string_view character) const;
  std::optional<Typed> find_card(const State& state, const std::string& digits) const;

  std::vector<Card> cards_;
  Puzzle puzzle_;
  State now_;
  State before_digits_;
  std::string digits_;  // Of the number being typed, so that 1 and then 0 make 10.
};

}  // namespace make24
