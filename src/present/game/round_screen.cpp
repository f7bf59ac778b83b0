#include "present/game/round_screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/expression/printer.hpp"
#include "play/game/calendar.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

using Kind = Action::Kind;

bool is_won(const View& view) {
  return view.phase == Phase::over && view.round->facts.ending == Ending::won;
}

/// Whether the round shows a solution besides, or instead of, the player's own answer.
bool shows_solution(const View& view) {
  const RoundView& round = *view.round;
  if (!round.solution || traits_of(view.mode).wants_every_way) return false;
  if (!round.closeness_counts) return !is_won(view);
  const Rules& rules = round.facts.puzzle.rules;
  return round.facts.distance != distance_of(round.solution->value(), rules) ||
         round.attempt->numbers().size() > round.solution->numbers().size();
}

bool shows_attempt(const View& view) {
  const bool is_listed =
      traits_of(view.mode).wants_every_way && view.round->notice.tone != Notice::Tone::wrong;
  return view.round->attempt && !is_listed;
}

std::vector<WorkingScreen> workings(const View& view) {
  const RoundView& round = *view.round;
  std::vector<WorkingScreen> all;
  if (shows_attempt(view)) {
    all.push_back(working_screen(*round.attempt, message("Your steps")));
    if (is_won(view) && !round.closeness_counts) {
      all.back().note = praise_for(*round.attempt);
    }
    if (round.misstep) {
      all.back().steps.at(round.misstep->step).astray = true;
      all.back().note = round.misstep->text;
    }
  }
  if (shows_solution(view)) {
    all.push_back(
        round.closeness_counts
            ? working_screen(*round.solution, message("The best answer"))
            : working_screen(*round.solution, message("One way"),
                             tip_for(strategy_of(*round.solution), round.facts.puzzle.rules)));
  }
  return all;
}

RoundEnding ending_of(const View& view) {
  const RoundView& round = *view.round;
  const RoundRecord& facts = round.facts;
  RoundEnding ending{.won = is_won(view),
                     .headline = round.notice.text,
                     .has_solutions = round.solution && !traits_of(view.mode).wants_every_way};
  if (!ending.won) return ending;

  ending.headline =
      facts.level >= Level::hard ? message("That was a hard one!") : plain_cheer(view);
  ending.cheer = 1 + std::to_underlying(facts.level.value_or(Level::medium));
  ending.detail = !round.solution   ? round.notice.text
                  : facts.hints > 0 ? message("Solved in {}, with help.", print_minutes(facts.time))
                                    : message("Solved in {}.", print_minutes(facts.time));
  return ending;
}

Message label_of(Kind kind, const View& view) {
  switch (kind) {
    case Kind::retry:
      return message("Try again");
    case Kind::claim:
      return message("No solution");
    case Kind::hint:
      return message("Hint");
    case Kind::give_up:
      return message("Give up");
    case Kind::declare:
      return message("Declare {}", print(*view.round->closest, Notation::school));
    case Kind::next:
      return view.is_decided ? message("See the result") : message("Next hand");
    case Kind::pause:
      return message("Pause");
    case Kind::resume:
      return view.phase == Phase::starting ? message("Start") : message("Go on");
    case Kind::switch_input:
      return view.round->entry.input == Input::merge ? message("Use the keypad")
                                                     : message("Merge the cards");
    default:
      return message("Done");
  }
}

Message question_before_giving_up(const Game& game, const View& view) {
  if (!game.allows({Kind::declare})) return message("Give up this hand?");
  return message("Give up and score nothing? You can still declare {}.",
                 print(*view.round->closest, Notation::school));
}

GameScreen plain_screen(const Game& game, const View& view, CardLook look) {
  const Allows allows = [&](const Action& action) { return game.allows(action); };
  const auto offer = [&](Kind kind) { return offer_of({kind}, label_of(kind, view), allows); };
  constexpr std::array phases{GamePhase::starting, GamePhase::playing, GamePhase::paused,
                              GamePhase::over, GamePhase::finished};
  GameScreen screen{.title = descriptor_of(view.mode).title,
                    .phase = phases.at(std::to_underlying(view.phase)),
                    .round = view.round_number};
  if (view.phase == Phase::finished) return screen;

  const bool is_running = view.phase == Phase::playing || view.phase == Phase::starting;
  if (view.clock) screen.clock = {view.clock->left.count(), view.clock->total.count(), is_running};
  if (is_running) {
    // Ticks also keep the saved clock fresh, and enable a buzzer once its delay is over.
    const bool is_timed = view.clock || game.has(Kind::buzz);
    screen.tick_ms = is_timed ? 1000 : 5000;
    if (view.clock) screen.tick_ms = std::min(*screen.tick_ms, screen.clock->left_ms);
  }
  if (const auto action = main_action(game, view)) screen.main = offer(action->kind);
  if (!view.round) return screen;

  if (screen.main) screen.main->lit = view.round->notice.key == action_of(screen.main->move);
  const RoundView& round = *view.round;
  const bool has_tiles = round.closeness_counts || game.setup().house.pack != Pack::cards;
  screen.table = table_screen(round.entry, round.notice, allows, has_tiles ? CardLook::tile : look);
  // The youngest see only their own two signs, and have not heard of numbers below zero.
  const Rules& rules = round.facts.puzzle.rules;
  if (rules == adding_to(rules.target)) screen.table->rules = {};
  screen.workings = workings(view);
  if (round.facts.level) screen.level = to_message(*round.facts.level);
  if (round.facts.origin == Origin::review) {
    screen.table->rules = sentences({message("You missed this one before."), screen.table->rules});
  }
  screen.link = link_to(round.facts.puzzle);
  if (game.takes_cards()) screen.cards_to_set = game.setup().house.cards;
  if (view.phase == Phase::over) {
    screen.ending = ending_of(view);
    return screen;
  }

  for (const Kind kind : {Kind::hint, Kind::claim, Kind::give_up}) {
    if (!game.has(kind) || (kind == Kind::claim && !round.may_be_impossible)) continue;
    screen.helpers.push_back(offer(kind));
    screen.helpers.back().lit = round.notice.key == Action{kind};
    if (kind == Kind::give_up)
      screen.helpers.back().question = question_before_giving_up(game, view);
  }
  screen.switch_input = offer(Kind::switch_input);
  if (view.clock) screen.pause = offer(Kind::pause);
  return screen;
}

}  // namespace

GameScreen round_screen(const Game& game, const View& view, CardLook look) {
  GameScreen screen = plain_screen(game, view, look);
  if (const auto dress = descriptor_of(view.mode).dress) dress(screen, game, view);
  return screen;
}

Message plain_cheer(const View& view) {
  constexpr std::array cheers{phrase("You got it!"), phrase("Well done!"), phrase("Brilliant!"),
                              phrase("Nice work!")};
  return cheers.at(view.round_number % cheers.size());
}

std::vector<Expression> shown_expressions(const View& view) {
  std::vector<Expression> all;
  if (view.round && shows_attempt(view)) all.push_back(*view.round->attempt);
  if (view.round && shows_solution(view)) all.push_back(*view.round->solution);
  return all;
}

std::optional<Action> main_action(const Game& game, const View& view) {
  if (view.phase == Phase::finished) return std::nullopt;
  if (view.phase == Phase::over) return Action{Kind::next};
  if (!view.round) return Action{Kind::resume};
  if (view.awaits_buzz) return std::nullopt;
  const bool on_keypad = view.round->entry.input == Input::keypad;
  if (game.allows({Kind::retry})) return Action{Kind::retry};
  if (on_keypad && game.allows({Kind::done})) return Action{Kind::done};
  if (game.allows({Kind::declare})) return Action{Kind::declare};
  // Merging needs no Done button, unless an unmerged card already is the target.
  const EntryView& entry = view.round->entry;
  const bool is_chosen = entry.entered.size() == 1 && game.allows({Kind::done}) &&
                         entry.entered.front().value == entry.puzzle.rules.target;
  return on_keypad || is_chosen ? std::optional(Action{Kind::done}) : std::nullopt;
}

}  // namespace make24
