#include "present/protocol/rules_form.hpp"

#include <algorithm>

#include "engine/puzzle/rule_fields.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {

std::optional<std::string> value_for(std::string_view key, const std::vector<FormValue>& values) {
  const auto found = std::ranges::find(values.rbegin(), values.rend(), key, &FormValue::key);
  return found == values.rend() ? std::nullopt : std::optional(found->value);
}

std::vector<FormField> rules_form(const Rules& rules, std::int64_t highest_target) {
  std::vector<FormField> form;
  for (const RuleField& rule : rule_fields()) {
    FormField field{.key = std::string(rule.key),
                    .control = static_cast<FormControl>(rule.kind),
                    .label = rule.label,
                    .value = rule.print(rules),
                    .lowest = rule.key == "target" ? -highest_target : rule.lowest,
                    .highest = rule.key == "target" ? highest_target : rule.highest};
    for (const auto& [name, label] : rule.choices) {
      field.options.push_back({std::string(name), label});
    }
    form.push_back(std::move(field));
  }
  // The switches stand together, below the rest.
  std::ranges::stable_partition(
      form, [](const FormField& field) { return field.control != FormControl::toggle; });
  return form;
}

std::vector<FormValue> unusual_rules(const Rules& rules) {
  std::vector<FormValue> values;
  for (const RuleField& rule : rule_fields()) {
    if (rule.get(rules) != rule.get({}))
      values.push_back({std::string(rule.key), rule.print(rules)});
  }
  return values;
}

Reply<Rules> read_rules_form(const std::vector<FormValue>& values) {
  Rules rules;
  for (const auto& [key, value] : values) {
    const auto rule = std::ranges::find(rule_fields(), key, &RuleField::key);
    if (rule == rule_fields().end() || rule->read(trim(value), rules)) continue;
    return std::unexpected(rule->kind == RuleField::Kind::number
                               ? message("“{}” takes a whole number from {} to {}.", rule->label,
                                         rule->lowest, rule->highest)
                               : message("“{}” cannot be “{}”.", rule->label, excerpt(value)));
  }
  return rules;
}

}  // namespace make24
