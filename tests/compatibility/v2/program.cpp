// A program written against release 2, using every name that it added. It must build and pass for
// good.

#include <iostream>
#include <make24/check.hpp>
#include <make24/deal.hpp>
#include <make24/reach.hpp>
#include <utility>

namespace {

using namespace make24;
using Numbers = std::vector<std::int64_t>;

int failures = 0;

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "No longer true: " << what << '\n';
  ++failures;
}

static_assert(max_checked_cards >= 100 && max_reach_targets >= 1'000'001);

void search() {
  const Rules rules{.target = 25, .whole_steps = true, .spare_cards = true, .no_negatives = true};
  const NearestSolutions found = solve_nearest({{4, 6, 100}, rules}, SolveOptions{}).value();
  expect(found.outcome == Outcome::solved && found.expressions.at(0) == "100/4", "spare cards");

  const Nearest nearest = solve_nearest({{4, 6}, rules})->nearest.value();
  expect(nearest.value == 24 && nearest.distance == 1, "the nearest value");
  expect(same_idea(nearest.expression, "4*6") == true, "its expression");

  const Reach targets = reach({{2, 3}}, 1, 6, Budget{}).value();
  expect(targets.reachable == 3 && targets.missing == Numbers{2, 3, 4}, "the targets of a hand");
}

void check_answers() {
  const Puzzle puzzle{{1, 2, 3, 4}};
  expect(name(check(puzzle, "1*2*3*4=25")->verdict) == "wrong_step", "a false equation");
  expect(check({{1, 2, 5, 7}, {.no_negatives = true}}, "(1-5)*(2-7)")->fault->code ==
             ErrorCode::negative_step,
         "a negative step");

  const CheckOptions options{.require = FoundIn::tag, .steps = true};
  const Judgement judgement = check(puzzle, "<answer>4*3*2*1</answer>", options).value();
  expect(judgement.verdict == Verdict::correct && judgement.expression == "4*3*2*1", "an answer");
  expect(name(judgement.found_in.value()) == "tag", "its marker");

  const StepVerdict step = check(puzzle, "1+3=4 2+4=6 4*6=24", {.steps = true})->steps.at(0);
  expect(step == StepVerdict{.text = "1+3=4", .legal = true, .alive = true, .fault = std::nullopt},
         "a verdict on a step");
}

void deal_games() {
  DealOptions options = countdown_deal();
  expect(options.tiles && options.targets == TargetRange{.from = 101, .to = 999}, "Countdown");
  options.seed = 7;
  options.large_tiles = 2;
  const Puzzle game = deal(options)->at(0);
  expect(game.cards == Numbers{25, 100, 8, 5, 9, 4} && game.rules.target == 979, "a seed");
}

}  // namespace

int main() try {
  search();
  check_answers();
  deal_games();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
