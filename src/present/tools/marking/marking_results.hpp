#pragma once

#include "present/tools/marking/marking_screen.hpp"
#include "school/marking/marking.hpp"

namespace make24 {

MarkingResults results_of(const Marks& marks, const MarkingCorrections& corrections,
                          Language language);

/// What an answer earns by one of the results' `verdicts`.
Earning earning_of(std::string_view verdict);

}  // namespace make24
