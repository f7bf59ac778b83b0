#include "present/tools/solver/solver_page.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "draw/cards/card.hpp"
#include "engine/coach/rating/difficulty.hpp"
#include "engine/coach/strategies/strategy.hpp"
#include "engine/dealing/hand_filter.hpp"
#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/cards.hpp"
#include "engine/puzzle/deck.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/countdown/nearest.hpp"
#include "make24/reach.hpp"
#include "present/table/hand_link.hpp"
#include "present/table/stacks.hpp"
#include "present/table/table.hpp"
#include "present/tools/solver/solver_screen.hpp"

namespace make24 {
namespace {

constexpr std::size_t most_quick_cards = 6;
constexpr std::size_t most_listed = 1000;
constexpr std::int64_t targets_shown = 100;
/// The time limit for the extras shown beside a verdict, so that they do not delay it.
constexpr std::chrono::seconds patience_for_extras{2};

std::unexpected<Message> refusal(const Error& error) {
  // Only memory can run out: there is no timeout, and nobody reads a stopped search's reply.
  return std::unexpected(error.code == ErrorCode::gave_up
                             ? message("The search ran out of room. Try fewer cards.")
                             : to_message(error));
}

Reply<Puzzle> read_hand(const SolverHand& hand) {
  auto rules = read_rules_form(hand.rules);
  if (!rules) return std::unexpected(rules.error());
  std::string_view cards = hand.cards;
  for (const std::string_view sign : {"=", "＝"}) {
    const std::size_t place = cards.find(sign);
    if (place == std::string_view::npos) continue;
    const auto target = read_target(cards.substr(place + sign.size()));
    if (!target) return refusal(target.error());
    rules->target = *target;
    cards = cards.substr(0, place);
  }
  auto puzzle = read_puzzle(cards, *rules);
  if (!puzzle && puzzle.error().code == ErrorCode::cards_run_together) {
    puzzle = read_puzzle(std::string(puzzle.error().detail), *rules);
  }
  if (!puzzle) return refusal(puzzle.error());
  return std::move(*puzzle);
}

SolverHand written(const Puzzle& puzzle) {
  return {print_cards(puzzle.cards), unusual_rules(puzzle.rules)};
}

bool is_from_a_deck(const Puzzle& puzzle) {
  return std::ranges::all_of(puzzle.cards,
                             [](std::int64_t card) { return card != 0 && std::abs(card) <= king; });
}

std::vector<std::string> pictures_of(const Puzzle& puzzle) {
  std::vector<std::string> pictures;
  for (const Card& card : with_suits(puzzle)) {
    pictures.push_back(is_from_a_deck(puzzle) ? draw_card(card, Faces::eleven_to_thirteen)
                                              : draw_tile(card.rank));
  }
  return pictures;
}

SolverWorking working_of(const Expression& expression, const Rules& rules) {
  const Message strategy =
      expression.value() == rules.target ? to_message(strategy_of(expression)) : Message();
  return {working_screen(expression, {}, strategy), print_fully_bracketed(expression)};
}

void add_consolation(const Puzzle& puzzle, Budget budget, SolverScreen& screen) {
  budget.timeout = patience_for_extras;
  const Puzzle freer{puzzle.cards, with_fractions(puzzle.rules, true)};
  if (forbids_fractions(puzzle.rules) && is_solvable(freer, budget).value_or(false)) {
    screen.verdict =
        sentences({screen.verdict, message("With fractions allowed, there is a solution.")});
  }
  const auto nearest = find_nearest(puzzle, budget);
  if (!nearest) return;
  const std::string value = print(nearest->value(), Notation::school);
  screen.verdict = sentences(
      {screen.verdict, can_make_fractions(puzzle.rules)
                           ? message("With whole numbers at every step, the nearest is {}.", value)
                           : message("The nearest is {}.", value)});
  screen.working = working_of(*nearest, puzzle.rules);
}

Reply<SolverForm> show_form(const Nothing& /*request*/, const Call& /*call*/) {
  const Puzzle countdown{{25, 50, 75, 100, 3, 6}, with_countdown({.target = 952})};
  return SolverForm{rules_form({}),
                    {{message("A famous hard hand"), {"3 3 8 8"}},
                     {message("Many solutions"), {"2 4 8 10"}},
                     {message("A hand with no solution"), {"5 7 9 11 = 100"}},
                     {message("Negative cards"), {"-3 4 -6 10 = -24"}},
                     {message("A game of Countdown"), written(countdown)}}};
}

Reply<SolverScreen> show_verdict(const SolverHand& hand, const Call& call) {
  const auto puzzle = read_hand(hand);
  if (!puzzle) return std::unexpected(puzzle.error());
  const auto assessment = assess(*puzzle, call.budget);
  if (!assessment) return refusal(assessment.error());

  const Rating& rating = assessment->rating;
  const std::int64_t target = puzzle->rules.target;
  SolverScreen screen{.hand = written(*puzzle),
                      .pictures = pictures_of(*puzzle),
                      .rules = rules_note(puzzle->rules),
                      .solvable = rating.solvable,
                      .is_quick = puzzle->cards.size() <= most_quick_cards};
  if (!rating.solvable) {
    screen.verdict = message("These cards cannot make {}.", target);
    add_consolation(*puzzle, call.budget, screen);
    return screen;
  }
  screen.verdict = message("These cards make {}.", target);
  screen.level = to_message(*rating.level);
  screen.difficulty = message("Difficulty {:.0f} of 100", rating.difficulty);
  screen.working = working_of(*assessment->easiest, puzzle->rules);
  if (is_from_a_deck(*puzzle) && puzzle->cards.size() <= most_cards_on_screen) {
    // The cards are values already, which a rule for J, Q and K must not change again.
    Puzzle played = *puzzle;
    played.rules.faces = Faces::eleven_to_thirteen;
    screen.play_link = link_to(played);
  }
  return screen;
}

Reply<SolverList> show_list(const SolverHand& hand, const Call& call) {
  const auto puzzle = read_hand(hand);
  if (!puzzle) return std::unexpected(puzzle.error());
  auto found = solve(*puzzle, {.all = true, .limit = most_listed + 1, .budget = call.budget});
  if (!found) return refusal(found.error());
  if (found->outcome == Outcome::gave_up) return refusal({ErrorCode::gave_up});

  const std::size_t count = found->expressions.size();
  SolverList list{count > most_listed ? message("The simplest {} of many solutions", most_listed)
                                      : plural("{} solution", "{} different solutions", count)};
  found->expressions.resize(std::min(count, most_listed));
  for (const std::string& text : found->expressions) {
    list.solutions.push_back(working_of(read_expression(text).value(), puzzle->rules));
  }
  return list;
}

Reply<SolverReach> show_reach(const SolverReachRequest& request, const Call& call) {
  const auto puzzle = read_hand(request.hand);
  if (!puzzle) return std::unexpected(puzzle.error());
  const std::int64_t own = puzzle->rules.target;
  const std::int64_t lowest = is_signed(*puzzle) ? -max_target : 1;
  const std::int64_t around = std::clamp(request.around.value_or(own), lowest, max_target);
  const std::int64_t to =
      (around + (around > 0 ? targets_shown - 1 : 0)) / targets_shown * targets_shown;
  const std::int64_t from = std::max(to - targets_shown + 1, lowest);
  const auto found = reach(*puzzle, from, to, call.budget);
  if (!found) return refusal(found.error());

  SolverReach screen{found->missing.empty()
                         ? message("The cards make every target from {} to {}.", from, to)
                         : plural("The cards make {} target from {} to {}.",
                                  "The cards make {} targets from {} to {}.", found->reachable,
                                  from, to)};
  for (std::int64_t value = from; value <= to; ++value) {
    screen.targets.push_back(
        {value, !std::ranges::binary_search(found->missing, value), value == own});
  }
  if (from > lowest) screen.lower = from - 1;
  if (to < max_target) screen.higher = to + 1;
  return screen;
}

Reply<StacksScreen> show_stacks(const SolverExplain& request, const Call& /*call*/) {
  const auto expression = read_expression(request.expression);
  if (!expression) return refusal(expression.error());
  if (expression->numbers().size() > max_cards) {
    return refusal({.code = ErrorCode::wrong_card_count,
                    .detail = std::to_string(expression->numbers().size())});
  }
  return stacks_screen(*expression);
}

}  // namespace

void add_solver_routes(Routes& routes) {
  routes.add<Nothing>("solver.form", show_form);
  routes.add<SolverHand>("solver.solve", show_verdict);
  routes.add<SolverHand>("solver.list", show_list);
  routes.add<SolverReachRequest>("solver.reach", show_reach);
  routes.add<SolverExplain>("solver.explain", show_stacks);
}

}  // namespace make24
