#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "expression/token.hpp"
#include "game/action.hpp"
#include "game/record.hpp"
#include "text/message.hpp"

namespace make24 {

enum class Input : std::uint8_t { keypad, merge };

enum class Phase : std::uint8_t {
  playing,
  paused,    ///< The view shows no cards.
  won,       ///< The round is over.
  lost,      ///< The round is over, and the view has a solution if there is one.
  finished,  ///< The game is over.
};

/// A place on the table.
struct Place {
  enum class State : std::uint8_t { free, chosen, used, gone };

  Card card;
  State state = State::free;
  std::optional<Expression> merged;  ///< Shown instead of the card once others have joined it.
};

/// The game's last word to the player.
struct Notice {
  enum class Tone : std::uint8_t { plain, hint, right, wrong };

  Tone tone = Tone::plain;
  Message text;
  Span place;  ///< The fault in a typed answer; ends at 0 if there is none.
};

/// How one hand of the daily five went.
enum class Mark : std::uint8_t { won, hinted, missed };

struct DuelStanding {
  std::array<int, 2> points{};
  int points_to_win = 0;
  std::optional<std::size_t> turn;  ///< Who is answering.
  std::optional<std::size_t> winner;
};

/// All that a front end draws.
struct View {
  Mode mode = Mode::practice;
  Phase phase = Phase::playing;
  Input input = Input::keypad;
  std::vector<Action> offered;  ///< Every allowed action that carries no text or cards.
  bool takes_cards = false;     ///< Whether `set_cards` is allowed.

  std::size_t round_number = 0;  ///< From 1.
  Puzzle puzzle;
  std::vector<Place> places;
  std::vector<Token> entered;
  std::optional<Operator> chosen_operator;
  Notice notice;
  std::vector<Token> attempt;          ///< The answer that was just judged.
  std::optional<Expression> solution;  ///< The easiest one, once the round is over.
  Origin origin = Origin::dealt;
  std::optional<Level> level;  ///< Kept back while it would tell that the hand can be solved.
  std::optional<Trait> trait;  ///< Kept back until the round is over.
  bool hinted = false;
  Duration round_time{};

  int score = 0;                        ///< Practice: the streak. Sprint and daily: hands won.
  std::optional<Duration> time_left;    ///< Sprint, and a turn in a duel.
  Duration time_allowed{};              ///< What `time_left` counts down from.
  std::optional<int> previous_best;     ///< Sprint.
  bool new_best = false;                ///< Sprint.
  std::vector<Mark> marks;              ///< Daily.
  Duration total_time{};                ///< Daily.
  Message shareable;                    ///< Daily: the result as text.
  std::size_t goal = 0;                 ///< Daily: hands. Find them all: solutions.
  std::vector<Expression> found;        ///< Find them all.
  std::vector<Expression> missed;       ///< Find them all, after giving up.
  std::optional<std::size_t> repeated;  ///< Find them all: which found answer came again.
  DuelStanding duel;
};

}  // namespace make24
