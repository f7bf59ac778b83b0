#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "expression/expression.hpp"
#include "puzzle/deck.hpp"

namespace make24 {

/// Something that a player does. Each kind reads only the fields that its comment names.
struct Action {
  enum class Kind : std::uint8_t {
    // Building an answer.
    card,       ///< index: the card's place on the table.
    op,         ///< op.
    open,       ///< On the keypad.
    close,      ///< On the keypad.
    backspace,  ///< When merging, undoes a step.
    clear,
    type,   ///< text: one character from a keyboard.
    write,  ///< text: replaces what is on the keypad, if its keys could have entered that.
    switch_input,
    // Playing the round.
    done,
    retry,   ///< After a wrong answer, starts again with all the cards.
    answer,  ///< text: a whole answer in any notation.
    claim,   ///< That there is no solution.
    hint,    ///< numbers: a table to start from, if not the player's own entry.
    give_up,
    // Running the game.
    next,
    set_cards,  ///< cards.
    buzz,       ///< index: the player, 0 or 1.
    pause,
    resume,
  };

  Kind kind = Kind::next;
  std::size_t index = 0;
  Operator op = Operator::add;
  std::string text;
  std::vector<Card> cards;
  std::vector<Fraction> numbers;

  static Action card(std::size_t place) { return {.kind = Kind::card, .index = place}; }
  static Action of(Operator op) { return {.kind = Kind::op, .op = op}; }

  bool builds_an_answer() const { return kind <= Kind::switch_input; }
  bool belongs_to_the_round() const { return kind <= Kind::give_up; }
};

}  // namespace make24
