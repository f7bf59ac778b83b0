#include <algorithm>

#include "engine/coach/strategies/shape.hpp"
#include "play/game/house_rules.hpp"
#include "play/game/lessons/courses.hpp"

namespace make24 {
namespace {

bool has_no_idle_step(const Expression& solution) {
  return without_idle_steps(solution).steps().size() == solution.steps().size();
}

/// The last step multiplies by one of these cards. Using up a 1 is for a later lesson.
template <std::int64_t... cards>
bool keeps(const Expression& solution) {
  const auto is_kept = [](const Expression& side) {
    return side.is_number() && ((side.value() == cards) || ...);
  };
  return has_no_idle_step(solution) && solution.op() == Operator::multiply &&
         is_kept(solution.left()) != is_kept(solution.right());
}

bool makes_one_or_zero(const Expression& solution) { return made_to_idle(solution).has_value(); }

/// The product is one from the times tables, and the other cards are added or taken away.
bool multiplies_two_cards(const Expression& solution) {
  return has_no_idle_step(solution) &&
         std::ranges::all_of(terms_of(solution), [](const Term& term) {
           return term.operand.is_number() || (term.operand.steps().size() == 1 && !term.inverse);
         });
}

/// Dividing by a fraction is for later.
bool ends_by_multiplying(const Expression& solution) { return solution.op() == Operator::multiply; }

}  // namespace

std::vector<Lesson> classic_lessons() {
  using enum LessonHelp;
  return {
      {.key = "pairs",
       .title = message("Pairs that make 24"),
       .introduction = message("A few pairs make 24 in one step. Know them, and the rest is easy."),
       .rules = school_rules,
       .size = 2,
       .highest = 13,
       .strategies = {Strategy::pair},
       .example = example({3, 8}, "3*8", message("Here are a 3 and an 8. Which sign makes 24?"),
                          {message("Three eights are 24.")},
                          message("There are four more pairs like this. Can you find them?")),
       .hands = {guided, idea, none, none}},
      {.key = "three_cards",
       .title = message("Three cards"),
       .introduction = message("Put two cards together, so that a pair you know is left."),
       .rules = school_rules,
       .size = 3,
       .strategies = {Strategy::four_sixes, Strategy::three_eights},
       .suits = keeps<3, 4, 6, 8>,
       .example = example({1, 5, 4}, "(1+5)*4", message("There is a 4, and 4 needs a 6."),
                          {message("1 and 5 make the 6."), message("Six fours are 24.")},
                          message("First make the pair, then multiply.")),
       .hands = {guided, idea, none, none}},
      {.key = "three_eights",
       .title = message("See 8, think 3"),
       .introduction = message("When you see an 8, keep it, and make 3 from the other cards."),
       .rules = school_rules,
       .strategies = {Strategy::three_eights},
       .suits = keeps<8>,
       .example =
           example({8, 5, 2, 4}, "(5+2-4)*8", message("There is an 8! Keep it, and look for a 3."),
                   {message("5 and 2 make 7."), message("Take away 4, and there is the 3."),
                    message("Three eights are 24.")},
                   message("See an 8? Think of 3.")),
       .hands = {guided, idea, none, none}},
      {.key = "four_sixes",
       .title = message("See 6, think 4"),
       .introduction = message("When you see a 6, keep it, and make 4 from the other cards."),
       .rules = school_rules,
       .strategies = {Strategy::four_sixes},
       .suits = keeps<6>,
       .example =
           example({6, 9, 7, 2}, "(9-7+2)*6", message("There is a 6! Keep it, and look for a 4."),
                   {message("9 take away 7 is 2."), message("Add the 2, and there is the 4."),
                    message("Four sixes are 24.")},
                   message("See a 6? Think of 4.")),
       .hands = {guided, idea, none, none}},
      {.key = "two_twelves",
       .title = message("Two twelves"),
       .introduction = message("When you see a 2, keep it, and make 12 from the other cards."),
       .rules = school_rules,
       .strategies = {Strategy::two_twelves},
       .suits = keeps<2>,
       .example =
           example({2, 7, 4, 1}, "(7+4+1)*2", message("There is a 2! Keep it, and look for a 12."),
                   {message("7 and 4 make 11."), message("One more, and there is the 12."),
                    message("Twice 12 is 24.")},
                   message("See a 2? Think of 12.")),
       .hands = {guided, idea, none, none}},
      {.key = "sums",
       .title = message("Add them up"),
       .introduction = message("When multiplying doesn't work, adding and subtracting may."),
       .rules = school_rules,
       .highest = 10,
       .strategies = {Strategy::sums},
       .example = example(
           {9, 9, 7, 1}, "9+9+7-1", message("There is no 2, 3, 4, 6 or 8 to keep. Try adding."),
           {message("9 and 9 make 18."), message("Add 7, and you have 25: one too many."),
            message("Take away the 1, and it is 24.")},
           message("Big cards often add up to about 24.")),
       .hands = {guided, idea, none, none}},
      {.key = "one_and_zero",
       .title = message("Making 1 and 0"),
       .introduction = message("Cards left over? Multiplying by 1 or adding 0 changes nothing."),
       .rules = school_rules,
       .strategies = {Strategy::one_and_zero},
       .suits = makes_one_or_zero,
       .example =
           example({4, 6, 9, 9}, "(4*6)*(9/9)",
                   message("4 and 6 are all we need. But every card must be used."),
                   {message("Four sixes are 24."), message("9 divided by 9 is 1."),
                    message("24 times 1 is still 24.")},
                   message("Equal cards make 1 or 0. Neighbours, like 5 and 4, make 1 too.")),
       .hands = {guided, idea, none, none}},
      {.key = "product_then_adjust",
       .title = message("Multiply, then adjust"),
       .introduction =
           message("Multiply two cards to get close to 24, and let the others fill the gap."),
       .rules = school_rules,
       .strategies = {Strategy::product_then_adjust},
       .suits = multiplies_two_cards,
       .example =
           example({3, 7, 2, 1}, "3*7+(2+1)", message("Which two cards multiply to nearly 24?"),
                   {message("Three sevens are 21, which is 3 short."),
                    message("2 and 1 make that 3."), message("21 and 3 make 24.")},
                   message("Too small? Add. Too big? Take away.")),
       .hands = {guided, idea, idea, none, none}},
      {.key = "dividing",
       .title = message("Dividing"),
       .introduction =
           message("48 ÷ 2 is 24, and dividing can also make the small number that you lack."),
       .rules = school_rules,
       .highest = 10,
       .strategies = {Strategy::dividing},
       .suits = has_no_idle_step,
       .example =
           example({7, 7, 1, 2}, "(7*7-1)/2",
                   message("There is a 2, and 24 is half of 48. Can we make 48?"),
                   {message("Seven sevens are 49."), message("Take away 1, and there is the 48."),
                    message("Half of 48 is 24.")},
                   message("Stuck? See which numbers divide evenly.")),
       .hands = {guided, idea, idea, none, none}},
      {.key = "two_products",
       .title = message("Two products"),
       .introduction =
           message("Multiply the cards in pairs, then add or subtract the two results."),
       .rules = school_rules,
       .highest = 10,
       .strategies = {Strategy::two_products},
       .is_rare = true,
       .example = example({3, 3, 5, 3}, "3*5+3*3", message("Split the cards into two pairs."),
                          {message("Three fives are 15, which is 9 short."),
                           message("Three threes are that 9."), message("15 and 9 make 24.")},
                          message("There are three ways to pair four cards. Try each.")),
       .hands = {guided, idea, none, none}},
      {.key = "large_numbers",
       .title = message("Large numbers"),
       .introduction = message("Some hands need a big number on the way. Go big, then come back."),
       .rules = school_rules,
       .highest = 10,
       .strategies = {Strategy::large_number},
       .is_rare = true,
       .example =
           example({10, 10, 4, 4}, "(10*10-4)/4",
                   message("Nothing small works here. But 96 ÷ 4 is 24. Can we make 96?"),
                   {message("Ten tens are 100."), message("Take away 4, and there is the 96."),
                    message("96 divided by 4 is 24.")},
                   message("Come back by dividing, or by taking away another big number.")),
       .hands = {guided, idea, idea, none}},
      {.key = "fractions",
       .title = message("Fractions"),
       .introduction = message("A few hands can only be solved by going through a fraction."),
       .rules = {.no_negatives = true},
       .highest = 11,
       .strategies = {Strategy::fraction},
       .suits = ends_by_multiplying,
       .is_rare = true,
       .example = example({5, 5, 5, 1}, "(5-1/5)*5",
                          message("Keep one 5. Five times what is 24? Five times 24/5."),
                          {message("1 divided by 5 is 1/5."),
                           message("5 is 25/5. Take away 1/5, and 24/5 is left."),
                           message("Multiply by 5, and the fraction is gone: 24.")},
                          message("Keep a card, and make 24 divided by that card.")),
       .hands = {guided, idea, idea, none}},
      {.key = "impossible",
       .title = message("When there is no way"),
       .introduction =
           message("Some hands can't make 24. Try what you know, and then dare to say so."),
       .rules = school_rules,
       .highest = 6,
       .strategies = {Strategy::four_sixes, Strategy::three_eights},
       .impossible_hands = true,
       .example = example({1, 1, 2, 3}, "(1+2)*(1+3)",
                          message("These cards are small. How big can we make them?"),
                          {message("A 1 is best added: 1 and 2 make 3."),
                           message("1 and 3 make 4."), message("Three fours are only 12.")},
                          message("Even the biggest result is below 24, so there is no solution.")),
       .hands = {guided, idea, none, none, none}},
  };
}

}  // namespace make24
