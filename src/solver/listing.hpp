#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "make24/puzzle.hpp"
#include "solver/modulus.hpp"
#include "solver/watch.hpp"

namespace make24 {

/// Each distinct solution in its simplest form, simplest first; only the first `limit`, unless
/// that is 0. Throws OutOfBudget.
std::vector<std::string> list_solutions(const Puzzle& puzzle, std::size_t limit, Watch& watch,
                                        std::uint32_t prime = first_prime);

}  // namespace make24
