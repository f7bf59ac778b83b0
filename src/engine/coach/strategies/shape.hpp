#pragma once

#include <optional>
#include <vector>

#include "engine/puzzle/idea.hpp"

namespace make24 {

// The parts of a solution that strategies and hints speak of. An idle step adds or subtracts 0, or
// multiplies or divides by 1.

/// An operand of a chain of sums, or of products.
struct Term {
  Expression operand;
  bool inverse = false;  ///< It is subtracted, or divided by.
};

/// The operands of the outermost chain: `1+2*3-4` has 1, `2*3` and an inverse 4. The expression
/// must have a step.
std::vector<Term> terms_of(const Expression& chain);

/// The first 0 or 1 that is made from other numbers only to be used in an idle step.
std::optional<Expression> made_to_idle(const Expression& expression);

}  // namespace make24
