#pragma once

#include <string>
#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/expression/token.hpp"

namespace make24 {

/// The expression with the brackets that make it read as it was worked out: `6×4×(9÷9)`, where
/// `to_tokens` gives `6×4×9÷9`. So the line, its step tiles and the two stacks agree.
std::vector<Token> as_worked(const Expression& expression);

/// That form in the notation of the screens.
std::string as_shown(const Expression& answer);

}  // namespace make24
