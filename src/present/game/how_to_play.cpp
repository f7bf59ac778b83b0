#include "present/game/how_to_play.hpp"

#include <utility>

#include "play/game/lessons/lesson.hpp"
#include "present/game/example.hpp"
#include "present/game/links.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

Message goal_of(const HouseRules& house) {
  const Rules& rules = house.rules;
  const Message task = may_leave_cards(rules)
                           ? message("Use some or all of the cards to make {}.", rules.target)
                           : message("Use every card once to make {}.", rules.target);
  const bool has_courts = house.highest > 10 && rules.faces == Faces::eleven_to_thirteen;
  return sentences(
      {task, rules_note(with_spare_cards(rules, false)),
       has_courts ? message("A is 1, J is 11, Q is 12 and K is 13.") : message("A is 1.")});
}

HowToSection rules_of(Mode mode) {
  switch (mode) {
    case Mode::sprint:
      return {title_of(mode), message("Solve as many hands as you can in two minutes. They grow "
                                      "harder as you go, and you can skip one.")};
    case Mode::daily:
      return {title_of(mode), message("Everyone gets the same five hands today, each harder than "
                                      "the last. Your first result of the day counts.")};
    case Mode::find_all:
      return {title_of(mode), message("Find every different solution. The same steps in another "
                                      "order count as one.")};
    case Mode::duel:
      return {title_of(mode),
              message("Press your button when you see a way, and answer before the time runs out. "
                      "If you miss, it is the other player's turn. Five points win.")};
    case Mode::countdown:
      return {
          title_of(mode),
          message("Use some or all of the tiles, with no fractions and nothing below zero. "
                  "The exact target scores 10, within five scores 7, and within ten scores 5.")};
    default:
      return {message("Stuck?"), message("Ask for a hint. Each one tells you a little more.")};
  }
}

}  // namespace

HowToScreen how_to_screen(std::optional<Mode> mode, const HouseRules& own) {
  // Lessons and the daily games have rules of their own, which all make 24 but for Countdown.
  const bool is_own = mode != Mode::lesson && mode != Mode::daily && mode != Mode::countdown;
  const HouseRules house = is_own ? own : HouseRules{};
  return {
      .goal = mode == Mode::countdown ? message("Make the target, or come as close as you can.")
                                      : goal_of(house),
      .example = example_frames(first_round(house.rules)),
      .sections = {rules_of(mode.value_or(Mode::practice)),
                   {message("Merging"),
                    message("Tap a card, a sign and another card, and the two become one. Go on "
                            "until one is left. Undo takes a step back.")},
                   {message("The keypad"),
                    message("Write the whole answer with cards, signs and brackets, then tap "
                            "Done. On a keyboard, just type it and press Enter.")}},
      .first_round = {message("Try it with help"), link_to(first_round())}};
}

}  // namespace make24
