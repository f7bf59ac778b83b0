#pragma once

#include <string>
#include <vector>

#include "school/marking/marking.hpp"

namespace make24 {

/// Best first; equal scores in the order of the file.
std::vector<const Pupil*> ranking(const Marks& marks);

bool has_classes(const Marks& marks);
bool has_pupil_numbers(const Marks& marks);

/// `Line 4, 1 2 3 4: “1+2+3+4”. That comes to 10, not 24.`, safe to show.
Message to_message(const MarkedAnswer& miss);
/// `“1+2+3+4” (3 pupils). That comes to 10, not 24.`
Message to_message(const CommonMistake& mistake);

/// Rank, name, correct, repeated, wrong, score.
std::vector<std::string> ranking_titles(Language language);
/// Cards, answered, solved, ways, commonest mistake.
std::vector<std::string> hand_titles(Language language);

// The functions below write CSV for Excel. Each file ends with the rows that were not marked.

/// A row for each pupil, in the order of the list, so that the scores paste into a markbook.
std::string pupils_as_csv(const Marks& marks, Language language);
std::string hands_as_csv(const Marks& marks, Language language);

}  // namespace make24
