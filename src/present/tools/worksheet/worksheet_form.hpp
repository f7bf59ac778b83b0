#pragma once

#include <vector>

#include "present/protocol/form_fields.hpp"
#include "school/worksheets/options.hpp"

namespace make24 {

/// The fields that apply, given the choices made so far.
struct WorksheetForm {
  std::vector<FormField> hands;
  std::vector<FormField> rules;
  std::vector<FormField> sheet;
  bool takes_own_hands = false;  ///< Or else a seed and hands to leave out.
  MAKE24_FIELDS(WorksheetForm, hands, rules, sheet, takes_own_hands)
};

struct WorksheetSettings {
  WorksheetForm form;
  WorksheetOptions options;  ///< Without what is typed: the title, the seed and lists of hands.
};

Paper ask_paper(FormFields& fields);

/// The page remembers values, so one that is missing or invalid is replaced by the default.
WorksheetSettings read_worksheet_form(const std::vector<FormValue>& values);

}  // namespace make24
