#include <algorithm>

#include "play/game/house_rules.hpp"
#include "play/game/lessons/courses.hpp"

namespace make24 {
namespace {

bool takes_away(const Expression& solution) {
  return std::ranges::count(solution.steps(), Operator::subtract, &Step::op) > 0;
}

bool adds_up(const Expression& solution) { return !takes_away(solution); }

bool adds_two_tens(const Expression& solution) {
  return adds_up(solution) && solution.left().value() == 10;
}

}  // namespace

std::vector<Lesson> adding_lessons() {
  using enum LessonHelp;
  return {
      {.key = "ten_pairs",
       .title = message("Friends of 10"),
       .introduction = message("Some numbers are best friends. Together they make 10."),
       .rules = adding_to(10),
       .size = 2,
       .strategies = {Strategy::pair},
       .example = example({7, 3}, "7+3", message("Here are a 7 and a 3. Count them together."),
                          {message("7, and three more: 8, 9, 10!")},
                          message("7 and 3 are friends. Can you find more friends?"), 10),
       .hands = {guided, idea, none, none}},
      {.key = "ten_adding",
       .title = message("Three in a row"),
       .introduction = message("Add two cards first. Then add the last one."),
       .rules = adding_to(10),
       .size = 3,
       .strategies = {Strategy::sums},
       .suits = adds_up,
       .example = example({4, 2, 4}, "4+2+4", message("Three cards! Start with two of them."),
                          {message("4 and 2 make 6."), message("6 and 4 are friends: 10!")},
                          message("Two cards at a time is all it takes."), 10),
       .hands = {guided, idea, none, none}},
      {.key = "ten_taking",
       .title = message("Too many? Take away"),
       .introduction = message("When the cards make more than 10, take one away."),
       .rules = adding_to(10),
       .size = 3,
       .strategies = {Strategy::sums},
       .suits = takes_away,
       .example = example(
           {8, 4, 2}, "8+4-2", message("All three together are too many. Add the big ones."),
           {message("8 and 4 make 12: two too many."), message("Take away the 2, and it is 10.")},
           message("Add the big cards, and take away the small one."), 10),
       .hands = {guided, idea, none, none}},
      {.key = "ten_twins",
       .title = message("Twins make 0"),
       .introduction = message("Take a number away from its twin, and nothing is left."),
       .rules = adding_to(10),
       .strategies = {Strategy::one_and_zero},
       .is_rare = true,
       .example = example({6, 4, 3, 3}, "(6+4)+(3-3)",
                          message("6 and 4 are friends. But the two 3s must be used too."),
                          {message("6 and 4 make 10."), message("3 take away 3 is 0."),
                           message("10 and nothing more is still 10.")},
                          message("See twins? They can make 0."), 10),
       .hands = {guided, idea, none, none}},
      {.key = "twenty_tens",
       .title = message("Two tens make 20"),
       .introduction = message("Make a 10 first. With another 10, that is 20."),
       .rules = adding_to(20),
       .size = 3,
       .highest = 10,
       .strategies = {Strategy::sums},
       .suits = adds_two_tens,
       .is_rare = true,
       .example = example({8, 2, 10}, "8+2+10", message("Here is one 10. Where is another?"),
                          {message("8 and 2 are friends: 10."), message("Two tens make 20!")},
                          message("Look for the friends of 10 first."), 20),
       .hands = {guided, idea, none, none}},
      {.key = "twenty_taking",
       .title = message("Past 20 and back"),
       .introduction = message("Go a little past 20, and then take away what is too much."),
       .rules = adding_to(20),
       .highest = 10,
       .strategies = {Strategy::sums},
       .suits = takes_away,
       .example =
           example({10, 9, 3, 2}, "10+9+3-2", message("Start with the biggest cards."),
                   {message("10 and 9 make 19."), message("Add 3, and it is 22: two too many."),
                    message("Take away the 2, and it is 20.")},
                   message("Big cards first, and a small one to take away."), 20),
       .hands = {guided, idea, none, none}},
  };
}

}  // namespace make24
