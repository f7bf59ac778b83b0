#pragma once

#include <cstddef>
#include <span>

#include "engine/text/message.hpp"
#include "school/worksheets/choosing.hpp"

namespace make24 {

/// The worksheet without its sheets: a title and instructions that cover all these hands.
Worksheet worded_worksheet(const WorksheetOptions& options, std::span<const ChosenHand> hands);

/// `B`, or a number where the letters would run out.
std::string version_letter(std::size_t index, std::size_t versions);
/// Empty if there is only one version.
Message version_name(std::size_t index, std::size_t versions);

}  // namespace make24
