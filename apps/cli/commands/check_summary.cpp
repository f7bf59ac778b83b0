#include "cli/commands/check_summary.hpp"

#include <fmt/format.h>

#include <set>
#include <string>
#include <vector>

#include "cli/output.hpp"
#include "cli/terminal.hpp"

namespace make24::cli {
namespace {

using Cells = std::vector<std::vector<std::string>>;

void summarise_verdicts(const Invocation& invocation, const AnswerTally& tally) {
  using enum Verdict;
  const double accuracy =
      100.0 * static_cast<double>(tally.count(correct)) / static_cast<double>(tally.answers());
  invocation.tell(message("{0} of {1} correct: accuracy {2:.1f}%", tally.count(correct),
                          tally.answers(), accuracy));
  Cells counts;
  for (std::size_t at = verdict_names.names.size(); at-- > 0;) {
    const auto verdict = static_cast<Verdict>(at);
    if (tally.count(verdict) == 0) continue;
    counts.push_back({std::string(name(verdict)), std::to_string(tally.count(verdict))});
  }
  write_error(align(counts, "  "));
}

void summarise_samples(const Invocation& invocation, const AnswerTally& tally) {
  const std::size_t most = tally.most_samples();
  invocation.tell(message("The chance of a correct answer among k samples:"));
  std::set<std::size_t> sizes{most};
  for (std::size_t k = 1; k < most; k *= 2) sizes.insert(k);
  Cells chances;
  for (const std::size_t k : sizes) {
    chances.push_back({fmt::format("pass@{}", k), fmt::format("{:.1f}%", 100 * tally.pass_at(k))});
  }
  write_error(align(chances, "  "));
}

void summarise_steps(const Invocation& invocation, const AnswerTally& tally) {
  std::set<std::size_t> steps;
  for (const auto& [kind, counts] : tally.first_faults()) {
    for (const auto& [step, count] : counts) steps.insert(step);
  }
  invocation.tell(message("First faults, by kind and step:"));
  Cells table{{""}};
  for (const std::size_t step : steps) {
    table.front().push_back(message("step {}", step).in(invocation.language));
  }
  for (const auto& [kind, counts] : tally.first_faults()) {
    table.push_back({std::string(kind)});
    for (const std::size_t step : steps) {
      table.back().push_back(std::to_string(counts.contains(step) ? counts.at(step) : 0));
    }
  }
  write_error(align(table, "  "));
}

}  // namespace

void summarise(const Invocation& invocation, const AnswerTally& tally, bool has_samples) {
  if (tally.answers() == 0) return;
  summarise_verdicts(invocation, tally);
  if (has_samples) summarise_samples(invocation, tally);
  if (!tally.first_faults().empty()) summarise_steps(invocation, tally);
}

}  // namespace make24::cli
