#pragma once

#include "cli/invocation.hpp"
#include "play/household/household.hpp"

namespace make24::cli {

inline constexpr Option player_option{"--player", Takes::text, "NAME",
                                      phrase("The player (the last one chosen)")};

/// Practice, a line at a time, until `quit` or the end of input.
Exit play_in_terminal(Household& household, const Invocation& invocation);

/// Prints what has gone wrong with the history or the settings.
void tell_warnings(Household& household, const Invocation& invocation);

}  // namespace make24::cli
