#pragma once

#include <string>

#include "engine/expression/expression.hpp"
#include "engine/text/message.hpp"

namespace make24 {

/// Equal for two expressions exactly when they are one idea, as docs/solver.md defines it. The
/// spelling of a key may change between releases, so keys are not for storing.
std::string idea_key(const Expression& expression);

/// The same numbers, value and idea as people would write them: each chain adds before it
/// subtracts and multiplies before it divides. So no step is negative, a step is a fraction only
/// where the idea needs one, and only a sum inside a product has brackets. What was legal stays
/// legal. A signed expression is only put in that order, so its steps may be negative.
Expression natural_form(const Expression& expression);

/// Whether its value or one of its numbers is negative.
bool is_signed(const Expression& expression);

/// The same work on magnitudes, as people do it in their heads: `(-8)+3` is `8-3`.
Step without_signs(const Step& step);
Expression without_signs(const Expression& expression);

/// The operand that changes nothing in the last step, like the 1 of `6*1`, or null.
const Expression* idle_operand(const Expression& expression);

/// The expression without its steps that add or subtract 0, or multiply or divide by 1.
Expression without_idle_steps(const Expression& expression);

/// Tells a child why two answers with equal keys count as one.
Message why_same(const Expression& earlier, const Expression& later);

}  // namespace make24
