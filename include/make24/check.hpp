#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/puzzle.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// The most cards that `check` takes. It also takes targets down to `-max_target`.
inline constexpr std::size_t max_checked_cards = 100;

/// What an answer is worth. An expression gets the first verdict that applies, in this order, and
/// working gets that of its first fault.
enum class Verdict : std::uint8_t {
  too_large,         ///< Longer than `max_expression_bytes`.
  no_answer,         ///< Blank.
  syntax,            ///< Not an expression.
  breaks_rule,       ///< A power, a leading sign, or a step that the rules forbid.
  wrong_cards,       ///< Not each card exactly once.
  division_by_zero,  ///< Has no value.
  wrong_value,       ///< Does not make the target.
  wrong_step,        ///< Has an `=` that is false.
  wrong_claim,       ///< Says that a solvable hand has no solution.
  correct,           ///< A solution, or the true claim that there is none.
};

/// What marks the answer in free text.
enum class FoundIn : std::uint8_t {
  tag,    ///< `<answer>…</answer>`.
  label,  ///< `Answer: …`.
  box,    ///< `\boxed{…}`.
  text,   ///< Nothing: it is the last arithmetic or claim.
};

/// How `check` reads an answer.
struct CheckOptions {
  bool allow_negation = false;  ///< Accept a leading sign, as in `-4+10`.
  bool extract = false;         ///< First find the answer in free text.
  Budget budget;                ///< For testing a claim that there is no solution, and for `steps`.
  std::optional<FoundIn> require;  ///< Extract, and accept only a whole marker of this kind.
  bool steps = false;              ///< Also judge each step.
};

/// The verdict on one step of the working.
struct StepVerdict {
  std::string text;
  bool legal = false;  ///< It is true, keeps the rules, and uses numbers that are on the table.
  /// Whether the target can still be made. Empty past the solver's limits or the budget.
  std::optional<bool> alive;
  std::optional<Verdict> fault;  ///< Why it is not legal.

  bool operator==(const StepVerdict&) const = default;
};

/// A verdict with its evidence.
struct Judgement {
  Verdict verdict = Verdict::no_answer;
  std::string answer;                     ///< The text that was judged; spans point into it.
  std::optional<std::string> value;       ///< What it comes to, like `8/3`, if it has a value.
  std::optional<Error> fault;             ///< The place at fault, if one can be named.
  std::vector<std::string> unused;        ///< Cards that the answer leaves out.
  std::vector<std::string> extra;         ///< Numbers beyond the cards.
  std::optional<std::string> expression;  ///< The answer as one ASCII expression, if it is one.
  std::optional<FoundIn> found_in;        ///< Empty unless an answer was extracted.
  /// If asked for: the text's lines that are steps, or else the answer's own steps, up to the first
  /// that is not legal.
  std::vector<StepVerdict> steps;
};

/// Judges an answer: lenient on notation, strict on rules. Fails only if the puzzle is outside the
/// limits or the budget runs out.
Result<Judgement> check(const Puzzle& puzzle, std::string_view answer,
                        const CheckOptions& options = {});

/// The verdict's fixed name, like `wrong_value`.
std::string_view name(Verdict verdict);

/// The marker's fixed name, like `tag`.
std::string_view name(FoundIn marker);

/// The reason for a verdict as a sentence. Its wording may change.
std::string describe(const Judgement& judgement, const Rules& rules,
                     Language language = Language::english);

}  // namespace make24
