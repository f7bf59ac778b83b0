#pragma once

#include <optional>
#include <span>
#include <vector>

#include "expression/expression.hpp"
#include "expression/token.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// A way to finish a half-entered expression.
struct Completion {
  Expression solution;      ///< All of it, with what was entered.
  std::vector<Token> keys;  ///< What is still to be keyed in.
};

/// Keys that the keypad allows after `entered` and that make the target; with up to six numbers,
/// those with the easiest steps. Nothing is a proof that there are none. The numbers may be
/// negative. Fails if the budget runs out.
Result<std::optional<Completion>> complete(std::span<const Fraction> numbers,
                                           std::span<const Token> entered, const Rules& rules,
                                           const Budget& budget);

}  // namespace make24
