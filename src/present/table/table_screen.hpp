#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/game/action.hpp"
#include "present/protocol/fields.hpp"

// The table as it is drawn, in a game and in a contest alike.
namespace make24 {

inline std::span<const std::string_view> choices(Action::Kind /*kind*/) {
  return action_names.names;
}

/// An action as the interface sends it: one that a screen offered, or `type` with a text.
struct Move {
  Action::Kind action = Action::Kind::done;
  std::size_t index = 0;
  std::string text;
  MAKE24_FIELDS(Move, action, index, text)
};

/// A button.
struct Offer {
  Move move;
  Message label;
  std::string symbol;  ///< What a key of the keypad shows instead of its label: `×`, `(`, `(…)`.
  bool enabled = true;
  bool chosen = false;  ///< The sign that waits for its second card.
  bool lit = false;     ///< A hint or a guide points at it.
  Message question;     ///< If the move forfeits something, what to ask before it is sent.
  MAKE24_FIELDS(Offer, move, label, symbol, enabled, chosen, lit, question)
};

/// `used`: it stands in the keypad's line. `gone`: it has merged into another.
MAKE24_ENUM(CardState, free, chosen, used, gone)

struct TableCard {
  Move move;
  std::string picture;   ///< SVG of the card that was dealt to this place.
  std::string corner;    ///< `A♠`, for where a picture can't be shown.
  bool is_tile = false;  ///< Square, where a card is 5:7.
  std::string value;     ///< `8`, `8/3`, `−5`.
  Message label;         ///< For screen readers.
  CardState state = CardState::free;
  std::string made_from;  ///< Not empty if this is a merged number, drawn from `value`: `8 ÷ 3`.
  std::optional<std::size_t> merged_into;  ///< Where a card that is gone went.
  bool enabled = false;
  bool lit = false;
  MAKE24_FIELDS(TableCard, move, picture, corner, is_tile, value, label, state, made_from,
                merged_into, enabled, lit)
};

MAKE24_ENUM(NoticeTone, plain, hint, right, wrong)

struct TableNotice {
  NoticeTone tone = NoticeTone::plain;
  Message text;  ///< May be empty.
  /// The fault in an answer that came as text, in bytes. It ends at 0 if there is none.
  std::size_t fault_begin = 0;
  std::size_t fault_end = 0;
  MAKE24_FIELDS(TableNotice, tone, text, fault_begin, fault_end)
};

struct TableScreen {
  std::int64_t target = 0;
  Message task;    ///< "Make 24".
  Message prompt;  ///< "Make 24 from 3 3 8 8.", for the terminal and screen readers.
  Message rules;   ///< What differs from the classic game, or nothing.
  std::vector<TableCard> cards;
  bool merging = false;  ///< Or else the keypad is in use.
  /// The keypad's line, or what was typed; when merging, the chosen number and sign: `8`, `÷`.
  std::vector<std::string> line;
  Message placeholder;         ///< What to tap next; on the keypad, how to begin.
  std::vector<Offer> signs;    ///< Those that the rules have, then any brackets.
  std::vector<Offer> erasers;  ///< Backspace or undo, and clear.
  TableNotice notice;
  MAKE24_FIELDS(TableScreen, target, task, prompt, rules, cards, merging, line, placeholder, signs,
                erasers, notice)
};

struct GameClock {
  std::int64_t left_ms = 0;
  std::int64_t total_ms = 0;
  bool running = false;
  MAKE24_FIELDS(GameClock, left_ms, total_ms, running)
};

/// `8`, `÷`, `3`, `8/3`.
struct StepTile {
  std::string left;
  std::string sign;
  std::string right;
  std::string value;
  bool astray = false;  ///< The step after which the target was lost.
  MAKE24_FIELDS(StepTile, left, sign, right, value, astray)
};

/// An answer, written out and in steps.
struct WorkingScreen {
  Message caption;
  std::vector<std::string> formula;  ///< Piece by piece, without its value.
  std::string value;
  std::vector<StepTile> steps;
  Message note;  ///< Its strategy, or where it went astray.
  MAKE24_FIELDS(WorkingScreen, caption, formula, value, steps, note)
};

}  // namespace make24
