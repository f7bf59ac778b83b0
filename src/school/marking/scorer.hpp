#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/text/message.hpp"
#include "make24/check.hpp"

namespace make24 {

/// What one answer earns.
enum class Credit : std::uint8_t { right, repeated, wrong };

struct ScoredAnswer {
  Credit credit = Credit::wrong;
  Judgement judgement;                   ///< Correct for a repeat too.
  std::optional<Expression> expression;  ///< Empty without a value, as for a claim.
  /// For a correct answer, its idea key, which repeats share. Empty for a claim.
  std::string idea;
  Message reason;  ///< Why it earns no point.
};

struct CreditTally {
  std::size_t right = 0;  ///< Leaves out repeats.
  std::size_t repeated = 0;
  std::size_t wrong = 0;

  void add(Credit credit);
  /// A point for each right answer. With the penalty, each other one costs a point.
  std::int64_t score(bool penalty) const;
};

/// Scores one pupil's answers to one hand, for `mark` and for contests alike. Copies of a fresh
/// scorer share the hand, so one for each pupil is cheap.
class HandScorer {
 public:
  explicit HandScorer(Puzzle hand, CheckOptions options = {})
      : task_(std::make_shared<const Task>(Task{std::move(hand), std::move(options)})) {}

  /// Scores each answer in the text; words alone are no answer. Fails, and counts nothing, if a
  /// claim of no solution could not be tested within the budget.
  Result<std::vector<ScoredAnswer>> score(std::string_view text);

  const Puzzle& puzzle() const { return task_->puzzle; }

 private:
  struct Task {
    Puzzle puzzle;
    CheckOptions options;
  };

  void give_credit(ScoredAnswer& answer);

  std::shared_ptr<const Task> task_;
  std::map<std::string, std::string> first_answers_;  // By idea.
};

}  // namespace make24
