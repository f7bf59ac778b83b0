#pragma once

#include <expected>
#include <functional>
#include <span>

#include "cli/invocation.hpp"
#include "coach/hand_set.hpp"
#include "make24/deal.hpp"

namespace make24::cli {

// What `deal` and `worksheet` share.

inline constexpr Option count_option{"--count", Takes::whole, "N", {"How many hands", "手数"},
                                     1,         max_deal};
inline constexpr Option seed_option{
    "--seed", Takes::whole, "N", {"The same seed gives the same hands", "种子相同，发的牌就相同"}};
inline constexpr Option size_option{
    "--size", Takes::whole, "N", {"Cards in a hand (4)", "每手几张牌（4）"}, min_cards, max_cards};
inline constexpr Option highest_option{
    "--highest", Takes::whole, "N", {"The highest card (13)", "最大的牌（13）"}, 1, max_card};
inline constexpr Option level_option{"--level",
                                     Takes::choice,
                                     "easy|medium|hard|expert",
                                     {"Only hands of this level", "只要这个难度的牌"}};
inline constexpr Option impossible_option{
    "--impossible",
    Takes::decimal,
    "SHARE",
    {"The share of hands with no solution, 0 to 1 (0)", "无解的牌所占的比例，0 到 1（0）"},
    0,
    1};
inline constexpr Option exclude_option{
    "--exclude", Takes::path, "FILE", {"Leave out the hands in this file", "不发这个文件里的牌"}};

inline Options dealing_options() {
  return {count_option, seed_option,       size_option,   highest_option,
          level_option, impossible_option, exclude_option};
}

/// From `dealing_options()` and the rules; `base` supplies what the user left out.
DealOptions read_deal_options(const Invocation& invocation, DealOptions base);

/// Shows `take` each hand in the option's file, until it returns false. A bad row is reported and
/// ends the reading, since a deal or a sheet without that hand would be wrong unnoticed.
Exit read_hands(const Invocation& invocation, const Option& file,
                const std::function<bool(const Puzzle&)>& take);

/// The hands of `--exclude`, or the exit code after reporting a fault.
std::expected<HandSet, Exit> read_excluded(const Invocation& invocation);

/// Refuses the first of `others` that was given together with `option`.
Exit refuse_together(const Invocation& invocation, const Option& option,
                     std::span<const Option> others);

}  // namespace make24::cli
