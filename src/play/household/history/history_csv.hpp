#pragma once

#include <span>
#include <string>

#include "play/household/history/stored_round.hpp"

namespace make24 {

/// A row for each round, for a spreadsheet.
std::string to_csv(const std::string& player, std::span<const StoredRound> rounds);

}  // namespace make24
