#pragma once

#include <expected>
#include <string_view>

#include "engine/expression/lexer.hpp"
#include "engine/positions/state.hpp"
#include "engine/text/message.hpp"

namespace make24 {

/// A legal step, and the state that it leads to.
struct StepTaken {
  Step step;
  State next;
};

/// Takes a step that a player offers, or says why it is not legal.
std::expected<StepTaken, Message> try_step(const State& state, const Fraction& left, Operator op,
                                           const Fraction& right);

/// The same for a step in any notation of answers, perhaps with its result: `8/3`, `(8/3)*(3)`,
/// `8 ÷ 1/3 = 24`.
std::expected<StepTaken, Message> try_step(const State& state, const Passage& passage,
                                           Symbols symbols);
std::expected<StepTaken, Message> try_step(const State& state, std::string_view text);

/// A line without a label in front, such as `Step 1:`, and a remark behind, such as `(left: 4 6)`.
Symbols without_asides(Symbols line);

}  // namespace make24
