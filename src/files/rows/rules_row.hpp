#pragma once

#include <span>
#include <string>
#include <vector>

#include "files/formats/record.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

// A row like `rules, whole_steps=1` above a table tells `mark` the rules of its hands.

std::vector<std::string> rules_row(const Rules& rules, Language language);

/// Appends that row to a CSV file. The classic game needs none.
void append_rules_row(const Rules& rules, Language language, std::string& csv);

/// If the record is such a row, returns true, and takes from it the rules that are not `fixed`.
bool read_rules_row(const Record& record, std::span<const std::string> fixed, Rules& rules);

}  // namespace make24
