#pragma once

#include "cli/invocation.hpp"
#include "session/session.hpp"

namespace make24::cli {

inline constexpr Option player_option{
    "--player",
    Takes::text,
    "NAME",
    {"The player (the last one chosen)", "玩家（默认是上次选的）"}};

/// Practice, a line at a time, until `quit` or the end of input.
Exit play_in_terminal(Session& session, const Invocation& invocation);

/// Prints what has gone wrong with the history or the settings.
void tell_warnings(Session& session, const Invocation& invocation);

}  // namespace make24::cli
