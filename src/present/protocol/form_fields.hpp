#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/puzzle/rule_fields.hpp"
#include "present/protocol/rules_form.hpp"

namespace make24 {

/// Each call adds a field to one part of the form, and returns its value.
class FormFields {
 public:
  FormFields(const std::vector<FormValue>& values, std::vector<FormField>& fields)
      : values_(values), fields_(fields) {}

  std::string choice(const char* key, Message label, std::vector<FormChoice> options,
                     std::size_t usual = 0) {
    const auto chosen = std::ranges::find(options, given(key), &FormChoice::value);
    std::string value = (chosen == options.end() ? options.at(usual) : *chosen).value;
    fields_.push_back({key, FormControl::choice, std::move(label), value, std::move(options)});
    return value;
  }

  bool toggle(const char* key, Message label, bool usual = false) {
    const bool is_on = given(key).empty() ? usual : given(key) == "1";
    fields_.push_back({key, FormControl::toggle, std::move(label), is_on ? "1" : "0"});
    return is_on;
  }

  template <class Number>
  Number number(const char* key, Message label, Number usual, std::int64_t lowest,
                std::int64_t highest) {
    const std::string_view text = given(key);
    auto value = static_cast<std::int64_t>(usual);
    std::from_chars(text.data(), text.data() + text.size(), value);
    value = std::clamp(value, lowest, highest);
    fields_.push_back(
        {key, FormControl::number, std::move(label), std::to_string(value), {}, lowest, highest});
    return static_cast<Number>(value);
  }

  /// The rules, without a field for those that are settled otherwise.
  Rules rules(Rules chosen, const std::vector<std::string_view>& settled) {
    const auto is_open = [&](std::string_view key) {
      return std::ranges::find(settled, key) == settled.end();
    };
    for (const RuleField& rule : rule_fields()) {
      if (is_open(rule.key)) rule.read(given(rule.key), chosen);
    }
    for (FormField& field : rules_form(chosen)) {
      if (is_open(field.key)) fields_.push_back(std::move(field));
    }
    return chosen;
  }

 private:
  std::string_view given(std::string_view key) const {
    const auto found = std::ranges::find(values_, key, &FormValue::key);
    return found == values_.end() ? std::string_view() : found->value;
  }

  const std::vector<FormValue>& values_;
  std::vector<FormField>& fields_;
};

}  // namespace make24
