#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/expression/token.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// A way to finish a half-entered expression.
struct Completion {
  Expression solution;      ///< All of it, with what was entered.
  std::vector<Token> keys;  ///< What is still to be keyed in.
};

using StepEffort = std::function<double(const Step&)>;

/// Keys that the keypad allows after `entered` and that make the target with the fewest numbers;
/// with up to six, those with the easiest steps. A nullopt proves that there are none. The numbers
/// may be negative. Fails if the budget runs out.
Result<std::optional<Completion>> complete(std::span<const Fraction> numbers,
                                           std::span<const Token> entered, const Rules& rules,
                                           const Budget& budget, const StepEffort& effort_of = {});

}  // namespace make24
