#pragma once

#include <cstddef>
#include <span>

#include "expression/expression.hpp"
#include "expression/token.hpp"
#include "make24/puzzle.hpp"
#include "text/message.hpp"

namespace make24 {

// What hints say.

Message hint_gave_up();
Message hint_no_solution(const Rules& rules);
Message hint_undo(std::size_t merges, const Rules& rules);
Message hint_take_back(std::size_t keys, const Rules& rules);
Message hint_made(const Rules& rules);
Message hint_close_brackets(const Rules& rules);
Message hint_reachable(const Rules& rules);
/// What to aim for, without saying how: "Try to make 3 × 8." The solution has at least one step.
Message hint_idea(const Expression& solution);
Message hint_step(const Step& step);
/// The step, and the keys up to the next card.
Message hint_keys(const Step& step, std::span<const Token> keys);

}  // namespace make24
