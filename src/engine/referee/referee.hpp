#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/expression/token.hpp"
#include "engine/text/message.hpp"
#include "engine/text/names.hpp"
#include "make24/check.hpp"

namespace make24 {

inline constexpr Names<Verdict, 10> verdict_names{
    "too_large",        "no_answer",   "syntax",     "breaks_rule", "wrong_cards",
    "division_by_zero", "wrong_value", "wrong_step", "wrong_claim", "correct"};

/// A judgement, with the answer in the forms that the game and marking go on to use.
struct Ruling {
  Judgement judgement;  ///< Its `expression` is empty; only `check` fills that in.
  /// The answer as one expression of the cards, even if it was written in steps. With several
  /// answers, the one that decided the verdict. Empty if it could not be read.
  std::vector<Token> tokens;
  std::optional<Expression> expression;  ///< Empty unless it has a value.
  bool is_claim = false;                 ///< It says that there is no solution.
};

Result<Ruling> rule_on(const Puzzle& puzzle, std::string_view answer,
                       const CheckOptions& options = {});

/// Rules on each whole answer in a pupil's text by itself: `1×2×3×4; (1+3)×(2+4)` has two. Words
/// may stand round them. A text with no arithmetic and no claim has none.
Result<std::vector<Ruling>> rule_on_each(const Puzzle& puzzle, std::string_view text,
                                         const CheckOptions& options = {});

/// The reason for the verdict.
Message to_message(const Judgement& judgement, const Rules& rules);
Message to_message(const StepVerdict& step, const Rules& rules);

/// Why `rule_on` failed with this error.
Message why_undecided(const Puzzle& puzzle, const Error& error);

/// The kind of marker that can be required by this name: `tag`, `label` or `box`.
std::optional<FoundIn> read_marker(std::string_view name);

}  // namespace make24
