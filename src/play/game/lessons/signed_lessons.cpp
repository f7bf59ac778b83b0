#include <algorithm>

#include "engine/puzzle/rules.hpp"
#include "play/game/house_rules.hpp"
#include "play/game/lessons/courses.hpp"

namespace make24 {
namespace {

constexpr Rules signed_to(std::int64_t target) { return with_target(signed_rules, target); }

bool only_sums(const Expression& solution) {
  return std::ranges::all_of(solution.steps(), is_additive, &Step::op);
}

bool adds_a_red_card(const Expression& solution) {
  const std::vector<Step> steps = solution.steps();
  return only_sums(solution) && std::ranges::none_of(steps, &Step::takes_away_a_negative) &&
         std::ranges::any_of(steps, &Step::negative_operands);
}

bool takes_a_red_card_away(const Expression& solution) {
  return only_sums(solution) && std::ranges::any_of(solution.steps(), &Step::takes_away_a_negative);
}

/// Some step has this sign and so many negative numbers, and is more than a change of sign.
template <Operator op, int... negatives>
bool has_step(const Expression& solution) {
  return std::ranges::any_of(solution.steps(), [](const Step& step) {
    return step.op == op && ((step.negative_operands() == negatives) || ...) &&
           magnitude(step.left) > 1 && magnitude(step.right) > 1;
  });
}

}  // namespace

std::vector<Lesson> signed_lessons() {
  using enum LessonHelp;
  using enum Strategy;
  return {
      {.key = "signed_adding",
       .title = message("Red cards pull down"),
       .introduction = message("A red card is below zero. Adding it makes the number go down."),
       .rules = signed_to(10),
       .size = 3,
       .highest = 10,
       .strategies = {sums},
       .suits = adds_a_red_card,
       .example = example({8, 5, -3}, "8+5+(-3)",
                          message("The red 3 counts −3. Start with the black cards."),
                          {message("8 and 5 make 13: three too many."),
                           message("Add −3, and it goes down by 3, to 10.")},
                          message("Adding −3 is the same as taking away 3."), 10),
       .hands = {guided, idea, none, none}},
      {.key = "signed_taking",
       .title = message("Take away the cold"),
       .introduction = message(
           "Take cold away, and it gets warmer. Take a red card away, and the number goes up."),
       .rules = signed_to(10),
       .size = 3,
       .highest = 10,
       .strategies = {sums},
       .suits = takes_a_red_card_away,
       .example = example({4, 1, -5}, "4+1-(-5)",
                          message("The black cards are too small. The red one must help."),
                          {message("4 and 1 make 5: five too few."),
                           message("Take away −5, and it goes up by 5, to 10.")},
                          message("Taking away −5 is the same as adding 5."), 10),
       .hands = {guided, idea, none, none}},
      {.key = "signed_one_factor",
       .title = message("One red factor"),
       .introduction = message("A negative times a positive is negative. That is the way to −24."),
       .rules = signed_to(-24),
       .size = 3,
       .highest = 10,
       .strategies = {three_eights, four_sixes},
       .suits = has_step<Operator::multiply, 1>,
       .example = example({1, 2, -8}, "(1+2)*(-8)", message("There is a −8, and it needs a 3."),
                          {message("1 and 2 make 3."), message("Three times −8 is −8, −16, −24.")},
                          message("Multiply as usual. One minus makes the result negative."), -24),
       .hands = {guided, idea, none, none}},
      {.key = "signed_two_factors",
       .title = message("Two red factors"),
       .introduction = message("A negative times a negative is positive."),
       .rules = signed_rules,
       .size = 3,
       .highest = 10,
       .strategies = {four_sixes, three_eights},
       .suits = has_step<Operator::multiply, 2>,
       .example = example({1, 5, -6}, "(1-5)*(-6)",
                          message("4 × (−6) would be −24. So the −6 needs a −4."),
                          {message("1 take away 5 goes below zero, to −4."),
                           message("Two negatives make a positive: 24.")},
                          message("Wrong sign? Turn a subtraction round.")),
       .hands = {guided, idea, none, none}},
      {.key = "signed_dividing",
       .title = message("Dividing below zero"),
       .introduction = message("Dividing goes like multiplying: like signs give a positive, and "
                               "unlike signs a negative."),
       .rules = signed_rules,
       .highest = 10,
       .strategies = {three_eights, four_sixes},
       .suits = has_step<Operator::divide, 1, 2>,
       .example = example({-6, -2, 5, 3}, "(-6)/(-2)*(5+3)",
                          message("The black cards make 8. Can the red ones make 3?"),
                          {message("6 ÷ 2 is 3, and like signs make it positive."),
                           message("5 and 3 make 8."), message("Three eights are 24.")},
                          message("First find the number, and then its sign.")),
       .hands = {guided, idea, none, none}},
  };
}

}  // namespace make24
