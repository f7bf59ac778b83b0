#include "native/launch/launch.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace make24 {

bool has_display() {
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY"}, [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0';
  });
}

void adopt_options(Household& household, const std::vector<LaunchOption>& options) {
  SettingValues values;
  for (const auto& [key, value] : options) values[key] = value;
  if (const auto settings = with_values(household.settings(), values)) household.adopt(*settings);
  if (const auto choices = with_values(household.choices(), values)) household.adopt(*choices);
}

void drop_overruled(std::vector<LaunchOption>& options, Household& household) {
  if (options.empty()) return;
  SettingValues values = values_of(household.settings());
  values.merge(values_of(household.choices()));
  std::erase_if(options, [&](const LaunchOption& one) {
    return values[one.key] != (one.key == "player" ? household.known_as(one.value) : one.value);
  });
}

}  // namespace make24
