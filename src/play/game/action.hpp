#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "engine/expression/expression.hpp"
#include "engine/text/names.hpp"

namespace make24 {

/// Something that a player does. Each kind reads only the fields that its comment names.
struct Action {
  enum class Kind : std::uint8_t {
    card,       ///< index: the card's place on the table.
    op,         ///< index: the sign's place in `every_operator`.
    open,       ///< On the keypad.
    close,      ///< On the keypad.
    wrap,       ///< On the keypad: puts brackets round what is there.
    backspace,  ///< When merging, undoes a step.
    clear,
    type,  ///< text: from a keyboard or the clipboard.
    switch_input,
    done,
    answer,  ///< text: a whole answer in any notation.
    retry,   ///< After a wrong answer, starts again with all the cards.
    claim,   ///< That there is no solution.
    hint,    ///< text: a half-written answer or a table to start from, if not the player's entry.
    give_up,
    declare,  ///< Countdown: submits the closest number made.
    buzz,     ///< index: the player, 0 or 1.
    next,
    pause,
    resume,
  };

  /// What an action is about, which decides who is asked whether it is allowed.
  enum class Scope : std::uint8_t { entry, round, game };

  Kind kind = Kind::next;
  std::size_t index = 0;
  std::string text;

  static Action card(std::size_t place) { return {Kind::card, place}; }
  static Action of(Operator op);

  /// The index must be in range.
  Operator op() const { return every_operator.at(index); }
  Scope scope() const;
  bool operator==(const Action&) const = default;
};

inline constexpr Names<Action::Kind, 20> action_names{
    "card",    "op",           "open", "close",  "wrap",  "backspace", "clear",
    "type",    "switch_input", "done", "answer", "retry", "claim",     "hint",
    "give_up", "declare",      "buzz", "next",   "pause", "resume"};

}  // namespace make24
