#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "engine/referee/referee.hpp"

namespace make24 {

/// Where a response's steps first go wrong.
struct FirstFault {
  std::size_t step = 0;  ///< From 1.
  std::string_view
      kind;  ///< A verdict's name, or `dead_end` for a legal step that loses the target.
};

std::optional<FirstFault> first_fault(std::span<const StepVerdict> steps);

/// What the verdicts on many responses add up to. Its memory does not grow with their number.
class AnswerTally {
 public:
  void add(const Judgement& judgement);
  /// Notes a puzzle that had several samples.
  void add_samples(std::size_t samples, std::size_t correct);

  std::size_t answers() const;
  std::size_t count(Verdict verdict) const { return verdicts_.at(std::to_underlying(verdict)); }
  /// How often each kind of first fault came at each step.
  const auto& first_faults() const { return first_faults_; }

  /// The most samples that a puzzle had.
  std::size_t most_samples() const;
  /// pass@k: the mean chance that k random samples of a puzzle include a correct one. For a puzzle
  /// with fewer than k samples, all are drawn.
  double pass_at(std::size_t k) const;

 private:
  std::array<std::size_t, verdict_names.names.size()> verdicts_{};
  std::map<std::string_view, std::map<std::size_t, std::size_t>> first_faults_;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> puzzles_;  // By (samples, correct).
};

}  // namespace make24
