#pragma once

#include <expected>
#include <vector>

#include "engine/dealing/shortage.hpp"
#include "engine/text/message.hpp"
#include "school/worksheets/options.hpp"
#include "school/worksheets/worksheet.hpp"

namespace make24 {

struct WorksheetPlan {
  Worksheet worksheet;
  std::vector<Message> warnings;  ///< About own hands that are impossible or repeated.
};

/// Chooses, orders and solves the hands. The budget applies per hand, but its progress is overall.
std::expected<WorksheetPlan, DealError> plan_worksheet(const WorksheetOptions& options,
                                                       const Budget& budget = {});

}  // namespace make24
