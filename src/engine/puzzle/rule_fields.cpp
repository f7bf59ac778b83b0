#include "engine/puzzle/rule_fields.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <type_traits>
#include <utility>

#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

template <auto member>
constexpr RuleField field_for(RuleField field) {
  field.get = [](const Rules& rules) { return static_cast<std::int64_t>(rules.*member); };
  field.set = [](Rules& rules, std::int64_t value) {
    rules.*member = static_cast<std::remove_reference_t<decltype(rules.*member)>>(value);
  };
  if (field.kind == RuleField::Kind::choice) field.highest = std::ssize(field.choices) - 1;
  return field;
}

constexpr std::array operator_choices{
    RuleChoice{operators_names.of(Operators::add_subtract), {"+ −"}},
    RuleChoice{operators_names.of(Operators::no_division), {"+ − ×"}},
    RuleChoice{operators_names.of(Operators::all), {"+ − × ÷"}},
};

constexpr std::array face_choices{
    RuleChoice{faces_names.of(Faces::eleven_to_thirteen), phrase("11, 12, 13")},
    RuleChoice{faces_names.of(Faces::ten), phrase("10 each")},
    RuleChoice{faces_names.of(Faces::one), phrase("1 each")},
};

/// Homework's codes name a rule by its place here, so a new one goes last.
constexpr std::array fields{
    field_for<&Rules::target>({.key = "target",
                               .flag = "--target",
                               .kind = RuleField::Kind::number,
                               .label = phrase("Number to make"),
                               .help = phrase("The number to make (24)"),
                               .lowest = -max_target,
                               .highest = max_target}),
    field_for<&Rules::whole_steps>({.key = "whole_steps",
                                    .flag = "--whole",
                                    .label = phrase("No fractions"),
                                    .help = phrase("Every step must be a whole number"),
                                    .note = phrase("No step may be a fraction."),
                                    .limit = phrase("no fractions")}),
    field_for<&Rules::operators>({.key = "operators",
                                  .flag = "--ops",
                                  .kind = RuleField::Kind::choice,
                                  .label = phrase("Signs"),
                                  .help = phrase("The operators allowed (all)"),
                                  .choices = operator_choices}),
    field_for<&Rules::faces>({.key = "faces",
                              .flag = "--faces",
                              .kind = RuleField::Kind::choice,
                              .label = phrase("J, Q and K count"),
                              .help = phrase("What J, Q and K count (11-13)"),
                              .choices = face_choices}),
    field_for<&Rules::spare_cards>({.key = "spare_cards",
                                    .flag = "--spare",
                                    .label = phrase("Cards may be left over"),
                                    .help = phrase("Cards may be left out"),
                                    .note = phrase("You need not use every card.")}),
    field_for<&Rules::no_negatives>({.key = "no_negatives",
                                     .flag = "--no-negatives",
                                     .label = phrase("No negative numbers"),
                                     .help = phrase("No step may be below zero"),
                                     .note = phrase("No step may be below zero."),
                                     .limit = phrase("no negative numbers")}),
    field_for<&Rules::red_negative>({.key = "red_negative",
                                     .flag = "--red-negative",
                                     .label = phrase("Red cards are negative"),
                                     .help = phrase("Hearts and diamonds are negative"),
                                     .note = phrase("Red cards are negative.")}),
};

/// Without ÷ no fraction can arise, so the rule against fractions is not mentioned.
Rules worth_telling(const Rules& rules) {
  return allows(rules, Operator::divide) ? rules : with_fractions(rules, true);
}

}  // namespace

std::string RuleField::print(const Rules& rules) const {
  const std::int64_t value = get(rules);
  if (kind != RuleField::Kind::choice) return std::to_string(value);
  return std::string(choices[static_cast<std::size_t>(value)].name);
}

bool RuleField::read(std::string_view text, Rules& rules) const {
  std::int64_t value = 0;
  if (kind == RuleField::Kind::choice) {
    value = std::ranges::find(choices, text, &RuleChoice::name) - choices.begin();
  } else {
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size()) return false;
  }
  if (value < lowest || value > highest) return false;
  set(rules, value);
  return true;
}

std::span<const RuleField> rule_fields() { return fields; }

const RuleField& rule_field(std::string_view key) {
  return *std::ranges::find(fields, key, &RuleField::key);
}

Phrase signs_of(const Rules& rules) {
  return operator_choices.at(std::to_underlying(rules.operators)).label;
}

Message notes_on(const Rules& rules) {
  Message notes;
  for (const RuleField& rule : fields) {
    if (rule.kind != RuleField::Kind::toggle || rule.get(worth_telling(rules)) == 0) continue;
    notes = sentences({notes, rule.note});
  }
  return notes;
}

Message limits_of(const Rules& rules) {
  Message limits;
  if (!allows(rules, Operator::divide)) limits = message("only {}", signs_of(rules));
  for (const RuleField& rule : fields) {
    const Message limit = rule.limit;
    if (rule.limit.english.empty() || rule.get(worth_telling(rules)) == 0) continue;
    limits = limits.empty() ? limit : message_in("two limits", "{} and {}", limits, limit);
  }
  return limits;
}

Message cannot_make(const Rules& rules) {
  const Message limits = limits_of(rules);
  return limits.empty() ? message("These cards cannot make {}.", rules.target)
                        : message("These cards cannot make {0} with {1}.", rules.target, limits);
}

Rules with_countdown(Rules rules) {
  rules.spare_cards = rules.whole_steps = rules.no_negatives = true;
  return rules;
}

}  // namespace make24
