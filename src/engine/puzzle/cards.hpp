#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "make24/puzzle.hpp"

namespace make24 {

/// Judging an answer needs no search, so the referee also takes up to `max_checked_cards`.
enum class Limits : std::uint8_t { solver, referee };

/// What puts the puzzle outside these limits, if anything.
std::optional<Error> find_fault(const Puzzle& puzzle, Limits limits);

/// `read_puzzle`, within these limits.
Result<Puzzle> read_cards(std::string_view cards, const Rules& rules, Limits limits);

/// Reads a target as people write it: `100`, ` 24.0 `, `２４`, `-17`.
Result<std::int64_t> read_target(std::string_view text);

}  // namespace make24
