#include "present/game/mode_descriptor.hpp"

#include <algorithm>
#include <array>

#include "engine/text/unicode.hpp"
#include "present/game/links.hpp"

namespace make24 {

extern const ModeDescriptor practice_mode, lesson_mode, daily_mode, sprint_mode, find_all_mode,
    duel_mode, countdown_mode, set_mode, level_mode;

std::span<const ModeDescriptor* const> mode_descriptors() {
  static constexpr std::array all{&practice_mode,  &lesson_mode,   &daily_mode,
                                  &sprint_mode,    &find_all_mode, &duel_mode,
                                  &countdown_mode, &set_mode,      &level_mode};
  static_assert(all.size() == mode_traits.size());
  return all;
}

const ModeDescriptor& descriptor_of(Mode mode) {
  return **std::ranges::find(mode_descriptors(), mode, &ModeDescriptor::mode);
}

const ModeDescriptor* find_descriptor(std::string_view screen) {
  const auto found = std::ranges::find(mode_descriptors(), screen, &ModeDescriptor::screen);
  return found == mode_descriptors().end() ? nullptr : *found;
}

Reply<GamePlan> plan_of(const GameLink& link) {
  const ModeDescriptor* descriptor = find_descriptor(link.screen);
  if (descriptor == nullptr)
    return std::unexpected(message("There is no game “{}”.", excerpt(link.screen)));
  auto plan = descriptor->plan(link.query);
  if (plan && plan->title.empty()) plan->title = descriptor->title;
  return plan;
}

std::optional<GameOpening> opening_of(const GameLink& link, Household& household) {
  const auto ask = find_descriptor(link.screen)->opening;
  auto opening = ask != nullptr ? ask(link.query, household) : std::nullopt;
  if (!opening || opening->fields.empty()) return opening;
  std::erase_if(opening->fields, [&](const FormField& field) {
    return value_for(field.key, link.query).has_value();
  });
  opening->begin = message("Start");
  return opening->fields.empty() ? std::nullopt : opening;
}

GameLink unanswered(GameLink link, Household& household) {
  const auto ask = find_descriptor(link.screen)->opening;
  const auto opening = ask != nullptr ? ask(link.query, household) : std::nullopt;
  for (const FormField& field : opening.value_or(GameOpening{}).fields)
    link = with_value(link, field.key, {});
  return link;
}

}  // namespace make24
