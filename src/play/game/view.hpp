#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/coach/hints/hint.hpp"
#include "engine/expression/token.hpp"
#include "engine/text/message.hpp"
#include "play/game/action.hpp"
#include "play/game/lessons/skill.hpp"
#include "play/game/setup.hpp"

namespace make24 {

enum class Phase : std::uint8_t {
  starting,  ///< The clock counts down to the first hand, which is hidden.
  playing,
  paused,  ///< The hand is hidden.
  over,    ///< The round is over.
  finished,
};

/// A place on the table.
struct Place {
  enum class State : std::uint8_t { free, chosen, used, gone };

  Card card;
  State state = State::free;
  std::optional<Expression> merged;  ///< Shown instead of the card once others have joined it.
  std::optional<std::size_t> merged_into;
};

/// The cards, and the answer that is being built from them.
struct EntryView {
  Puzzle puzzle;
  Input input = Input::keypad;
  std::vector<Place> places;
  std::vector<Token> entered;
  std::string typed;  ///< Typed text that keys could not have entered.
  std::optional<Operator> chosen_operator;

  Fraction value_at(std::size_t place) const {
    const auto& merged = places[place].merged;
    return merged ? merged->value() : Fraction(puzzle.cards[place]);
  }
};

/// The game's latest message to the player.
struct Notice {
  enum class Tone : std::uint8_t { plain, hint, right, wrong };

  Tone tone = Tone::plain;
  Message text;
  Span place;                     ///< The fault in a typed answer; ends at 0 if there is none.
  std::vector<Fraction> numbers;  ///< Those on the table that it speaks of.
  std::optional<Action> key;      ///< The key or card that it asks for.
};

struct RoundView {
  EntryView entry;
  Notice notice;
  /// Its level is hidden while it would reveal that the hand can be solved.
  RoundRecord facts;
  bool may_be_impossible = false;
  bool closeness_counts = false;
  std::optional<Expression> attempt;   ///< The answer that was just judged.
  std::optional<Misstep> misstep;      ///< Where it went astray.
  std::optional<Expression> solution;  ///< Once the round is over: the easiest, or the nearest.
  std::optional<Fraction> closest;     ///< Where closeness counts: the best value made so far.
};

struct TimeLimit {
  Duration left{};
  Duration total{};
};

/// All that a player may know.
struct View {
  Mode mode = Mode::practice;
  Phase phase = Phase::playing;
  std::size_t round_number = 0;    ///< From 1.
  std::optional<RoundView> round;  ///< Empty while the hand is hidden.
  std::optional<TimeLimit> clock;
  bool is_decided = false;   ///< No round follows this one.
  bool awaits_buzz = false;  ///< Nobody may answer until one of the players has buzzed.
};

}  // namespace make24
