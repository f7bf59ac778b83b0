#pragma once

#include <expected>
#include <functional>
#include <span>

#include "cli/invocation.hpp"
#include "cli/options.hpp"
#include "engine/dealing/hand_set.hpp"
#include "engine/dealing/tiles.hpp"
#include "make24/deal.hpp"

namespace make24::cli {

// What `deal` and `worksheet` share.

inline constexpr Option count_option{"--count", Takes::whole, "N", phrase("How many hands"),
                                     1,         max_deal};
inline constexpr Option seed_option{"--seed", Takes::whole, "N",
                                    phrase("The same seed gives the same hands")};
inline constexpr Option size_option{"--size", Takes::text, "N",
                                    phrase("Cards in a hand (4), or a range like 3-4")};
inline constexpr Option lowest_option{
    "--lowest", Takes::whole, "N", phrase("The lowest card, which may be 0 or less (1)"),
    -max_card,  max_card};
inline constexpr Option highest_option{
    "--highest", Takes::whole, "N", phrase("The highest card (13)"), -max_card, max_card};
inline constexpr Option level_option{"--level", Takes::choice, "easy|medium|hard|expert",
                                     phrase("Only hands of this level")};
inline constexpr Option impossible_option{"--impossible",
                                          Takes::decimal,
                                          "SHARE",
                                          phrase("The share of hands with no solution, 0 to 1 (0)"),
                                          0,
                                          1};
inline constexpr Option exclude_option{"--exclude", Takes::path, "FILE",
                                       phrase("Leave out the hands in this file")};

inline constexpr Option targets_option{"--targets", Takes::text, "FROM-TO",
                                       phrase("Draw each hand's target from this range")};
inline constexpr Option large_option{
    "--large", Takes::whole,    "N", phrase("With --countdown: how many tiles are large"),
    0,         most_large_tiles};

inline Options dealing_options() {
  return {count_option,   seed_option,  preset_option(),   size_option,   lowest_option,
          highest_option, level_option, impossible_option, exclude_option};
}

/// From `dealing_options()`, the rules, `large_option` and `targets_option`; the count and the seed
/// are for a user who gave none. On a fault, it reports that and gives the exit code.
std::expected<DealOptions, Exit> read_deal_options(const Invocation& invocation, std::size_t count,
                                                   std::uint64_t seed);

/// Calls `take` with each hand in the option's file, until it returns false. A bad row is reported
/// and ends the reading, since skipping it would silently give a wrong deal or sheet.
Exit read_hands(const Invocation& invocation, const Option& file,
                const std::function<bool(const Puzzle&)>& take);

/// The hands of `--exclude`, or the exit code after reporting a fault.
std::expected<HandSet, Exit> read_excluded(const Invocation& invocation);

/// Refuses the first of `others` that was given together with `option`.
Exit refuse_together(const Invocation& invocation, const Option& option,
                     std::span<const Option> others);

}  // namespace make24::cli
