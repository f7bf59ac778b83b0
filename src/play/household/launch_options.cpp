#include "play/household/launch_options.hpp"

namespace make24 {

void adopt_options(Household& household, const SettingValues& options) {
  if (const auto settings = with_values(household.settings(), options)) household.adopt(*settings);
  if (const auto choices = with_values(household.choices(), options)) household.adopt(*choices);
}

void drop_overruled(SettingValues& options, Household& household) {
  if (options.empty()) return;
  SettingValues values = values_of(household.settings());
  values.merge(values_of(household.choices()));
  std::erase_if(options, [&](const auto& option) {
    const auto& [key, value] = option;
    return values[key] != (key == "player" ? household.known_as(value) : value);
  });
}

}  // namespace make24
