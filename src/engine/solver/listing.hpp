#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/solver/watch.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// The default prime. It suits nearly every target, so a thread can reuse its tables between hands.
inline constexpr std::uint32_t listing_prime = 1'500'000'001;

/// Each distinct solution in its simplest form, simplest first and then by wording; only the first
/// `limit`, unless that is 0. Throws OutOfBudget. Only tests name the first prime to try.
std::vector<std::string> list_solutions(const Puzzle& puzzle, std::size_t limit, Watch& watch,
                                        std::optional<std::uint32_t> first_prime = {});

}  // namespace make24
