#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/coach/hints/hint.hpp"
#include "play/game/keypad.hpp"
#include "play/game/merger.hpp"
#include "play/game/view.hpp"

namespace make24 {

/// The answer being built: on the keypad, by merging, or typed as a free line. The keypad and the
/// merged cards each keep their state while the other is in use. A typed line that keys could have
/// entered shows on the keypad, and can be carried on there.
class Entry {
 public:
  Entry(std::vector<Card> cards, const Rules& rules, Input input);

  /// For `done`, and the actions whose scope is the entry.
  bool allows(const Action& action) const;
  /// The action must be allowed. Returns why a merge was not made.
  std::optional<Error> apply(const Action& action);

  /// The player's choice, which typing does not change.
  Input input() const { return input_; }
  /// What `done` gives.
  std::optional<std::string> answer() const;
  /// Whether merging has made the target with enough cards.
  bool has_made_the_target() const;
  /// Whether merging has left one number.
  bool is_used_up() const { return is_merging() && merger_.one_is_left(); }
  /// The finished expressions in view: each number on the table, or the keypad's line.
  std::vector<Expression> made() const;
  /// Changes exactly when earlier hints no longer apply.
  std::string position() const;
  /// `rules` may aim at another target than the cards' own.
  Hint hint(const Rules& rules, const Budget& budget, const HintOptions& options) const;
  EntryView view() const;

 private:
  bool is_merging() const { return input_ == Input::merge && typed_.empty(); }
  /// The keypad as it shows, or nullopt if its keys could not have entered the typed line.
  std::optional<Keypad> keypad() const;
  void type(const std::string& text);
  void erase_typed();

  std::vector<Card> cards_;
  Puzzle puzzle_;
  Input input_;
  Keypad keypad_;
  Merger merger_;
  std::string typed_;
};

}  // namespace make24
