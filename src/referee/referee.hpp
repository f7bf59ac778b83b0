#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "expression/expression.hpp"
#include "expression/token.hpp"
#include "make24/check.hpp"
#include "text/message.hpp"

namespace make24 {

/// A judgement, with the answer in the forms that the game and marking go on to use.
struct Ruling {
  Judgement judgement;
  std::vector<Token> tokens;             ///< Empty unless the answer could be read.
  std::optional<Expression> expression;  ///< Empty unless it has a value.
};

Result<Ruling> rule_on(const Puzzle& puzzle, std::string_view answer,
                       const CheckOptions& options = {});

/// Whether the answer says that the hand has no solution.
bool claims_no_solution(std::string_view answer);

/// The reason for the verdict.
Message to_message(const Judgement& judgement, const Rules& rules);

}  // namespace make24
