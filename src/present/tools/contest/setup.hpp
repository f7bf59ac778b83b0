#pragma once

#include <optional>
#include <string>
#include <vector>

#include "present/protocol/form_fields.hpp"
#include "school/contest/plan.hpp"

namespace make24 {

struct ContestForm {
  std::vector<FormField> contest;
  std::vector<FormField> hands;
  std::vector<FormField> rules;
  bool is_live = false;  ///< Pupils play on their own devices.
  bool takes_own_hands = false;
  Message scoring;
  bool takes_class = false;
  MAKE24_FIELDS(ContestForm, contest, hands, rules, is_live, takes_own_hands, scoring, takes_class)
};

/// A contest as the page holds it and as it is saved: the form's values, and a hand on each line.
struct ContestSetup {
  std::vector<FormValue> values;
  std::string hands;
  std::vector<std::string> pupils;
  MAKE24_FIELDS(ContestSetup, values, hands, pupils)
};

struct ContestSettings {
  ContestForm form;
  ContestPlan plan;  ///< Without hands.
  DealOptions deal;
};

/// A value that is missing or out of range gives way to the nearest sensible one.
ContestSettings read_contest_form(const std::vector<FormValue>& values, bool can_serve = true);

Reply<ContestPlan> plan_of(const ContestSetup& setup);

/// Every value is spelled out, so that the setup means the same if a default changes.
ContestSetup setup_of(const ContestForm& form, const std::vector<Puzzle>& hands);

/// Empty for a level that rises.
std::optional<Level> ask_rising_level(FormFields& fields);

Message to_message(ContestFormat format);
/// How points are won and lost, in whole sentences.
Message scoring_note(const ContestPlan& plan);

}  // namespace make24
