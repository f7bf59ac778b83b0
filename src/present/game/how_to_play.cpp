#include "present/game/how_to_play.hpp"

#include "play/game/lessons/lesson.hpp"
#include "present/game/example.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

Message goal_of(const HouseRules& house) {
  const Rules& rules = house.rules;
  if (house.pack == Pack::krypto) {
    return sentences(
        {message("Every hand has its own number to make, from 1 to 25."), rules_note(rules)});
  }
  const Message task = may_leave_cards(rules)
                           ? message("Use some or all of the cards to make {}.", rules.target)
                           : message("Use every card once to make {}.", rules.target);
  const bool has_courts = house.highest > 10 && rules.faces == Faces::eleven_to_thirteen;
  const Message letters =
      has_courts ? message("A is 1, J is 11, Q is 12 and K is 13.") : message("A is 1.");
  return sentences({task, rules_note(with_spare_cards(rules, false)),
                    house.pack == Pack::cards ? letters : Message{}});
}

HowToSection rules_of(const ModeDescriptor& descriptor) {
  if (!descriptor.rules.english.empty()) return {descriptor.title, descriptor.rules};
  return {message("Stuck?"), message("Ask for a hint. Each one tells you a little more.")};
}

}  // namespace

HowToScreen how_to_screen(const GameLink& link, const Choices& own) {
  const ModeDescriptor* named = find_descriptor(link.screen);
  const ModeDescriptor& descriptor = named != nullptr ? *named : *mode_descriptors().front();
  const HouseRules house = descriptor.has_own_rules ? HouseRules{} : own.house;
  return {
      .goal = descriptor.goal.english.empty() ? goal_of(house) : descriptor.goal,
      .example = example_frames(first_round(own.house.rules), look_for(own)),
      .sections = {rules_of(descriptor),
                   {message("Merging"),
                    message("Tap a card, a sign and another card, and the two become one. Go on "
                            "until one is left. Undo takes a step back.")},
                   {message("The keypad"),
                    message("Write the whole answer with cards, signs and brackets, then tap "
                            "Done. On a keyboard, just type it and press Enter.")}},
      .first_round = {message("Try it with help"), link_to(first_round())}};
}

}  // namespace make24
