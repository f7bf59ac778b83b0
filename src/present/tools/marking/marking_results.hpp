#pragma once

#include "present/tools/marking/marking_screen.hpp"
#include "school/marking/marking.hpp"

namespace make24 {

MarkingResults results_of(const Marks& marks, const MarkingCorrections& corrections,
                          Language language);

/// What an answer earns by one of the results' `verdicts`.
Earning earning_of(std::string_view verdict);

/// Refused while a cell is in doubt, since it would count as a miss.
Reply<std::vector<std::string>> texts_for_the_book(const Marks& marks, std::string_view title);

}  // namespace make24
