#include "present/tools/contest/board.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/expression/evaluator.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "play/game/entry.hpp"
#include "present/table/table.hpp"
#include "school/contest/names.hpp"

namespace make24 {

HandSolutions solutions_of(const Puzzle& hand) {
  const auto found = solve(hand, {.all = true, .budget = {.timeout = std::chrono::seconds(5)}});
  if (!found || found->outcome == Outcome::gave_up) return {};
  HandSolutions solutions{.count = found->expressions.size()};
  for (std::size_t at = 0; at < std::min(found->expressions.size(), most_ideas_shown); ++at) {
    solutions.simplest.push_back(read_expression(found->expressions[at]).value());
  }
  return solutions;
}

Message to_message(const HandSolutions& solutions, const Puzzle& hand) {
  if (!solutions.count) return {};
  return solutions.count == 0 ? cannot_make(hand.rules)
                              : plural("There is {} solution.", "There are {} different solutions.",
                                       *solutions.count);
}

Message progress_of(const ContestPlan& plan, std::size_t hand) {
  return message("Hand {} of {}", hand + 1, plan.hands.size());
}

BoardHand board_hand(const ContestPlan& plan, std::size_t hand) {
  const Puzzle& puzzle = plan.hands.at(hand);
  const Entry entry(with_suits(puzzle), puzzle.rules, Input::merge);
  TableScreen table = table_screen(entry.view(), {}, [](const Action&) { return false; });
  return {.number = hand + 1,
          .progress = progress_of(plan, hand),
          .target = table.target,
          .task = table.task,
          .prompt = table.prompt,
          .rules = table.rules,
          .cards = std::move(table.cards)};
}

BoardIdea board_idea(const Expression& solution) {
  return {.working = working_screen(solution, {}, to_message(strategy_of(solution)))};
}

BoardReveal reveal_of(const Puzzle& hand) {
  const HandSolutions solutions = solutions_of(hand);
  BoardReveal reveal{.summary = to_message(solutions, hand)};
  for (const Expression& solution : solutions.simplest) {
    reveal.ideas.push_back(board_idea(solution));
  }
  return reveal;
}

BoardScore team_score(const Standing& team) {
  return {.who = team.who,
          .rank = team.rank,
          .name = team_name(team.who),
          .team = team.who,
          .score = team.score};
}

Message winners_of(const std::vector<BoardScore>& scores) {
  const auto winners = std::ranges::count(scores, 1, &BoardScore::rank);
  if (winners == 0 || scores.front().score <= 0) return message("Thank you for playing!");
  if (winners == 1) return message_in("contest", "{} wins!", scores.front().name);
  if (winners == 2) return message("{} and {} share first place!", scores[0].name, scores[1].name);
  return message("{} share first place!", winners);
}

}  // namespace make24
