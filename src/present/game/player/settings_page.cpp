#include "present/game/player/settings_page.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/dealing/table_deal.hpp"
#include "engine/puzzle/deck.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

struct PresetWords {
  std::string_view name;
  Phrase label;
  Phrase detail;
};

constexpr std::array preset_words{
    PresetWords{"young", phrase_in("rules", "Little ones"), phrase("Add and subtract to make 10")},
    PresetWords{"school", phrase_in("rules", "School"),
                phrase("Cards up to 10, with no fractions or negative numbers")},
    PresetWords{"classic", phrase_in("rules", "Classic"), phrase("The whole deck, fractions too")},
    PresetWords{"expert", phrase_in("rules", "Experts"), phrase("Some hands have no solution")},
    PresetWords{"signed", phrase_in("rules", "Below zero"), phrase("Red cards are negative")},
    PresetWords{"krypto", phrase("Krypto"), phrase("Five numbers, and a new target every time")},
    PresetWords{"make10", phrase_in("rules", "Make 10"), phrase("Four digits from 0 to 9")},
};
static_assert(std::ranges::equal(preset_words, presets, {}, &PresetWords::name, &Preset::name));

const PresetWords& words_for(std::string_view name) {
  return *std::ranges::find(preset_words, name, &PresetWords::name);
}

FormField choice_field(std::string key, Message label, std::vector<FormChoice> options) {
  return {.key = std::move(key),
          .control = FormControl::choice,
          .label = std::move(label),
          .options = std::move(options)};
}

FormField toggle_field(std::string key, Message label) {
  return {.key = std::move(key), .control = FormControl::toggle, .label = std::move(label)};
}

std::vector<FormField> filled_in(std::vector<FormField> form, const SettingValues& values) {
  for (FormField& field : form) field.value = values.at(field.key);
  return form;
}

std::vector<FormField> house_form(const HouseRules& house) {
  std::vector<FormChoice> sizes;
  for (std::size_t size = HouseRules::fewest_cards; size <= HouseRules::most_cards; ++size) {
    sizes.push_back({std::to_string(size), verbatim(std::to_string(size))});
  }
  std::vector<FormChoice> ranks;
  ranks.reserve(HouseRules::highest_choices.size());
  for (const std::int64_t rank : HouseRules::highest_choices) {
    ranks.push_back({std::to_string(rank), verbatim(index_of(Card{rank}))});
  }
  std::vector<FormField> form = rules_form(house.rules, HouseRules::highest_target);
  const auto after_target = form.begin() + 1;
  form.insert(after_target, {choice_field("cards", message("Cards in a hand"), std::move(sizes)),
                             choice_field("highest", message("Highest card"), std::move(ranks))});
  form.push_back(toggle_field("impossible_hands", message("Mix in hands with no solution")));
  return filled_in(std::move(form), values_of(house));
}

std::vector<FormField> playing_form(const Choices& own) {
  return filled_in({pace_field(own.pace),
                    choice_field("input", message("Way of answering"),
                                 {{"merge", message_in("way of answering", "Merge cards")},
                                  {"keypad", message_in("way of answering", "Keypad")}}),
                    toggle_field("large_numerals", message("Cards with one large number")),
                    toggle_field("read_aloud", message("The owl reads everything aloud"))},
                   values_of(own));
}

std::vector<FormField> device_form(const Settings& settings) {
  const Message automatic = message_in("setting", "Automatic");
  std::vector<FormChoice> tongues{{"system", automatic}};
  for (const Language language : languages()) {
    tongues.push_back(
        {std::string(code_of(language)),
         verbatim(std::string(phrase_in("name of this language", "English").in(language)))});
  }
  return filled_in({choice_field("language", message("Language"), std::move(tongues)),
                    choice_field("theme", message("Theme"),
                                 {{"system", automatic},
                                  {"light", message_in("theme", "Light")},
                                  {"dark", message_in("theme", "Dark")}}),
                    toggle_field("sound", message("Sound")),
                    toggle_field("less_motion", message("Less motion"))},
                   values_of(settings));
}

SettingsScreen settings_screen(const Household& household) {
  const Choices own = household.choices();
  SettingsScreen screen{
      .player = app_player(household),
      .rules = house_form(own.house),
      .rules_note = message("The journey, the daily five and Countdown have rules of their own."),
      .playing = playing_form(own),
      .device = device_form(household.settings())};
  for (const Preset& preset : presets) {
    const PresetWords& words = words_for(preset.name);
    screen.presets.push_back(
        {std::string(preset.name), words.label, words.detail, preset.house == own.house});
  }
  return screen;
}

/// Leaves out what the deck has no use for.
SettingsScreen shown_screen(const Household& household) {
  const HouseRules house = household.choices().house;
  SettingsScreen screen = settings_screen(household);
  std::erase_if(screen.rules, [&](const FormField& field) {
    if (field.key == "faces") return house.pack != Pack::cards || house.highest < jack;
    if (field.key == "highest" || field.key == "red_negative") return house.pack != Pack::cards;
    return field.key == "target" && house.pack == Pack::krypto;
  });
  return screen;
}

std::optional<FormField> find_field(const SettingsScreen& screen, std::string_view key) {
  for (const auto* form : {&screen.rules, &screen.playing, &screen.device}) {
    const auto field = std::ranges::find(*form, key, &FormField::key);
    if (field != form->end()) return *field;
  }
  return std::nullopt;
}

Reply<SettingsScreen> choose_preset(Household& household, std::string_view key) {
  const Preset* preset = find_preset(key);
  if (preset == nullptr) {
    return std::unexpected(message("There are no rules called “{}”.", excerpt(key)));
  }
  household.choose(preset->house);
  return shown_screen(household);
}

}  // namespace

Message house_rules_label(const HouseRules& house) {
  const auto preset = std::ranges::find(presets, house, &Preset::house);
  return preset == presets.end() ? message("Own rules") : words_for(preset->name).label;
}

FormField pace_field(Pace pace) {
  FormField field = choice_field("pace", message("Hands in practice"),
                                 {{"adaptive", message("Follow my progress")},
                                  {"easy", message_in("level", "Easy")},
                                  {"medium", message_in("level", "Medium")},
                                  {"hard", message_in("level", "Hard")},
                                  {"expert", message_in("level", "Expert")},
                                  {"any", message("As the deck falls")}});
  field.value = values_of(Choices{.pace = pace}).at(field.key);
  return field;
}

Message preset_detail(std::string_view name) { return words_for(name).detail; }

std::optional<Message> change_settings(Household& household, const std::vector<FormValue>& values) {
  const SettingsScreen screen = settings_screen(household);
  const Choices before = household.choices();
  std::optional<Choices> own = before;
  std::optional<Settings> settings = household.settings();
  for (const auto& [key, text] : values) {
    const auto field = find_field(screen, key);
    if (!field) return message("There is no setting “{}”.", excerpt(key));
    const SettingValues value{{key, std::string(trim(text))}};
    own = with_values(*own, value);
    settings = with_values(*settings, value);
    if (own && settings) continue;
    return field->control == FormControl::number
               ? message("“{}” takes a whole number from {} to {}.", field->label, field->lowest,
                         field->highest)
               : message("“{}” cannot be “{}”.", field->label, excerpt(text));
  }
  if (own->house != before.house) {
    if (auto reason = why_no_hand(own->house.deal_options())) return reason;
  }
  // Skip the welcome question from here on, since its answer would overwrite these choices.
  if (*own != before) own->welcomed = true;
  household.change(*own);
  household.change(*settings);
  return std::nullopt;
}

void add_settings_routes(Routes& routes, Household& household) {
  routes.add<Nothing>("settings.show", [&](const Nothing&, const Call&) -> Reply<SettingsScreen> {
    return shown_screen(household);
  });
  routes.add<SettingsChange>(
      "settings.change", [&](const SettingsChange& request, const Call&) -> Reply<SettingsScreen> {
        if (auto fault = change_settings(household, request.values)) return std::unexpected(*fault);
        return shown_screen(household);
      });
  routes.add<SettingsPresetChoice>("settings.preset",
                                   [&](const SettingsPresetChoice& request, const Call&) {
                                     return choose_preset(household, request.key);
                                   });
}

}  // namespace make24
