#include "cli/options.hpp"

#include <map>
#include <string>

#include "engine/puzzle/rule_fields.hpp"
#include "play/game/house_rules.hpp"

namespace make24::cli {
namespace {

/// The choices as help shows them, like `+-|+-*|+-*/`. Static, since options keep a view of it.
std::string_view choices_in_help(const RuleField& rule) {
  static const auto joined = [] {
    std::map<std::string_view, std::string> by_key;
    for (const RuleField& field : rule_fields()) {
      by_key[field.key] =
          joined_choices(field.choices, [](const RuleChoice& choice) { return choice.name; });
    }
    return by_key;
  }();
  return joined.at(rule.key);
}

}  // namespace

Options global_options() {
  static const std::string codes = joined_choices(languages(), code_of);
  Option language = lang_option;
  language.value = codes;
  return {json_option, language, help_option, version_option};
}

Option rule_option(std::string_view key) {
  const RuleField& rule = rule_field(key);
  if (rule.kind == RuleField::Kind::toggle) return {.name = rule.flag, .help = rule.help};
  if (rule.kind == RuleField::Kind::choice) {
    return {rule.flag, Takes::choice, choices_in_help(rule), rule.help};
  }
  return {rule.flag, Takes::whole, "N",
          rule.help, rule.lowest,  static_cast<std::uint64_t>(rule.highest)};
}

Option preset_option() {
  static const std::string names =
      joined_choices(presets, [](const Preset& preset) { return preset.name; });
  return {"--preset", Takes::choice, names,
          phrase("A deck and its rules; other options change them")};
}

Options rule_options() {
  Options options;
  for (const RuleField& rule : rule_fields()) options.push_back(rule_option(rule.key));
  options.push_back(countdown_option);
  return options;
}

}  // namespace make24::cli
