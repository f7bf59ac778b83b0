#include "play/game/lessons/courses.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/expression/evaluator.hpp"
#include "engine/puzzle/rules.hpp"
#include "play/game/house_rules.hpp"

namespace make24 {

WorkedExample example(std::initializer_list<std::int64_t> ranks, std::string_view expression,
                      Message opening, std::initializer_list<Message> texts, Message closing,
                      std::int64_t target) {
  WorkedExample worked{.cards = with_suits({ranks, {target}}),
                       .opening = std::move(opening),
                       .closing = std::move(closing)};
  const Expression tried = read_expression(expression).value();
  const std::vector<Step> steps = tried.steps();
  for (const Message& text : texts) worked.steps.push_back({steps.at(worked.steps.size()), text});
  if (tried.value() == target) worked.solution = tried;
  return worked;
}

std::span<const Lesson> lessons() {
  static const std::vector<Lesson> all = [] {
    std::vector<Lesson> written = adding_lessons();
    std::ranges::move(classic_lessons(), std::back_inserter(written));
    std::ranges::move(signed_lessons(), std::back_inserter(written));
    return written;
  }();
  return all;
}

const Lesson& first_round(const Rules& own) {
  static const Lesson first{
      .key = "first",
      .title = message("Your first 24"),
      .introduction = message("Use every card once, and make 24."),
      .rules = school_rules,
      .size = 3,
      .strategies = {Strategy::three_eights},
      .example = example({2, 1, 8}, "(2+1)*8", message("Two cards and a sign make a new card."),
                         {message("2 and 1 make 3."), message("Three eights are 24.")},
                         message("That is the whole game!")),
      .hands = {LessonHelp::guided}};
  static const Lesson by_adding{
      .key = "first",
      .title = message("Your first 10"),
      .introduction = message("Use every card once, and make 10."),
      .rules = adding_to(10),
      .size = 3,
      .strategies = {Strategy::sums},
      .example = example({2, 1, 7}, "2+1+7", message("Two cards and a sign make a new card."),
                         {message("2 and 1 make 3."), message("3 and 7 make 10.")},
                         message("That is the whole game!"), 10),
      .hands = {LessonHelp::guided}};
  return only_adds(own) ? by_adding : first;
}

}  // namespace make24
