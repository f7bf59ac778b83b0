#include "play/household/launch_options.hpp"

namespace make24 {

void adopt_options(Household& household, const SettingValues& options) {
  if (const auto settings = with_values(household.settings(), options)) household.adopt(*settings);
  // Stored rules give way to options that they would contradict or overrule.
  SettingValues chosen = options;
  const auto given = [&](const char* key) { return options.contains(key) ? options.at(key) : ""; };
  if (given("red_negative") == "1" || given("target").starts_with('-'))
    chosen.emplace("no_negatives", "0");
  if (given("no_negatives") == "1") chosen.emplace("red_negative", "0");
  if (household.choices().house.pack == Pack::krypto &&
      (given("red_negative") == "1" || !given("target").empty()))
    chosen.emplace("pack", "cards");
  if (const auto choices = with_values(household.choices(), chosen)) household.adopt(*choices);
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
