#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/puzzle.hpp"
#include "present/protocol/routes.hpp"

namespace make24 {

// Forms are data, so a new rule appears on every page without a change to the interface.

MAKE24_ENUM(FormControl, number, toggle, choice, text)

struct FormChoice {
  std::string value;
  Message label;
  MAKE24_FIELDS(FormChoice, value, label)
};

/// A toggle's value is `0` or `1`.
struct FormField {
  std::string key;
  FormControl control = FormControl::toggle;
  Message label;
  std::string value;
  std::vector<FormChoice> options;  ///< Of a choice.
  std::int64_t lowest = 0;          ///< Of a number.
  std::int64_t highest = 0;         ///< Of a number, or the most characters of a text.
  MAKE24_FIELDS(FormField, key, control, label, value, options, lowest, highest)
};

/// What the interface sends back for a field.
struct FormValue {
  std::string key;
  std::string value;
  MAKE24_FIELDS(FormValue, key, value)
};

/// The last value given for the key.
std::optional<std::string> value_for(std::string_view key, const std::vector<FormValue>& values);

std::vector<FormField> rules_form(const Rules& rules, std::int64_t highest_target = max_target);

/// The values of the rules that are not the classic game's.
std::vector<FormValue> unusual_rules(const Rules& rules);

/// The rules that the values name. Other keys are left to the caller.
Reply<Rules> read_rules_form(const std::vector<FormValue>& values);

}  // namespace make24
