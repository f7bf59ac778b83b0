#include "play/household/settings.hpp"

#include <charconv>
#include <concepts>
#include <utility>

#include "engine/puzzle/rule_fields.hpp"
#include "engine/text/catalogue.hpp"

namespace make24 {
namespace {

constexpr Names<Input, 2> stored_inputs{"keypad", "merge"};
constexpr Names<Pace, 6> stored_paces{"easy", "medium", "hard", "expert", "adaptive", "any"};
constexpr Names<Level, 4> stored_levels{"easy", "medium", "hard", "expert"};

// The one list of keys, for reading, writing and telling their kinds.

void visit_keys(HouseRules& house, auto&& visit) {
  visit("cards", house.cards);
  visit("highest", house.highest);
  visit("impossible_hands", house.impossible_hands);
  visit("pack", house.pack, pack_names);
  for (const RuleField& rule : rule_fields()) visit(rule.key, house.rules, rule);
}

void visit_keys(Choices& own, auto&& visit) {
  visit_keys(own.house, visit);
  visit("pace", own.pace, stored_paces);
  visit("input", own.input, stored_inputs);
  visit("starting_level", own.starting_level, stored_levels);
  visit("face", own.face, portrait_names);
  visit("hat", own.hat, hat_names);
  visit("card_back", own.card_back, card_back_names);
  visit("large_numerals", own.large_numerals);
  visit("read_aloud", own.read_aloud);
  visit("welcomed", own.welcomed);
}

void visit_keys(Settings& settings, auto&& visit) {
  visit("player", settings.player);
  visit("language", settings.language);
  visit("theme", settings.theme, theme_names);
  visit("less_motion", settings.less_motion);
  visit("sound", settings.sound);
}

std::string spell(const std::string& text) { return text; }
std::string spell(std::integral auto number) { return std::to_string(number); }
std::string spell(std::optional<Language> chosen) {
  return std::string(chosen ? code_of(*chosen) : "system");
}
std::string spell(const Rules& rules, const RuleField& rule) { return rule.print(rules); }
template <class Enum, std::size_t count>
std::string spell(Enum value, const Names<Enum, count>& names) {
  return std::string(names.of(value));
}

bool parse(std::string_view text, std::string& into) {
  into = text;
  return true;
}
bool parse(std::string_view text, bool& into) {
  into = text == "1";
  return into || text == "0";
}
bool parse(std::string_view text, std::integral auto& into) {
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), into);
  return error == std::errc{} && stop == text.data() + text.size();
}
bool parse(std::string_view text, std::optional<Language>& into) {
  into = find_language(text);
  return text == spell(into);
}

bool parse(std::string_view text, Rules& into, const RuleField& rule) {
  return rule.read(text, into);
}
template <class Enum, std::size_t count>
bool parse(std::string_view text, Enum& into, const Names<Enum, count>& names) {
  const auto found = names.find(text);
  into = found.value_or(into);
  return found.has_value();
}

SettingKind kind(bool /*value*/) { return SettingKind::toggle; }
SettingKind kind(std::integral auto /*value*/) { return SettingKind::number; }
SettingKind kind(const std::string& /*value*/) { return SettingKind::text; }
SettingKind kind(std::optional<Language> /*value*/) { return SettingKind::text; }
template <class Enum, std::size_t count>
SettingKind kind(Enum /*value*/, const Names<Enum, count>& /*names*/) {
  return SettingKind::text;
}
SettingKind kind(const Rules& /*rules*/, const RuleField& rule) {
  if (rule.kind == RuleField::Kind::choice) return SettingKind::text;
  return rule.kind == RuleField::Kind::toggle ? SettingKind::toggle : SettingKind::number;
}

SettingValues spell_all(auto whole) {
  SettingValues values;
  visit_keys(whole, [&](std::string_view key, const auto&... field) {
    values.emplace(key, spell(field...));
  });
  return values;
}

bool parse_all(const SettingValues& values, auto& whole) {
  bool valid = true;
  visit_keys(whole, [&](std::string_view key, auto&... field) {
    const auto given = values.find(key);
    valid = valid && (given == values.end() || parse(given->second, field...));
  });
  return valid;
}

}  // namespace

SettingValues values_of(const Settings& settings) { return spell_all(settings); }
SettingValues values_of(const Choices& choices) { return spell_all(choices); }
SettingValues values_of(const HouseRules& house) { return spell_all(house); }

std::optional<Settings> with_values(Settings base, const SettingValues& values) {
  return parse_all(values, base) ? std::optional(std::move(base)) : std::nullopt;
}

std::optional<Choices> with_values(Choices base, const SettingValues& values) {
  return parse_all(values, base) && base.house.is_valid() ? std::optional(base) : std::nullopt;
}

std::optional<SettingKind> kind_of_setting(std::string_view key) {
  std::optional<SettingKind> found;
  const auto match = [&](std::string_view own_key, const auto&... field) {
    if (own_key == key) found = kind(field...);
  };
  Settings settings;
  Choices own;
  visit_keys(settings, match);
  visit_keys(own, match);
  return found;
}

}  // namespace make24
