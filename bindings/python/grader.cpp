#include "grader.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "engine/referee/referee.hpp"
#include "engine/training/response_form.hpp"
#include "running.hpp"

namespace make24::python {
namespace {

constexpr std::uint8_t missing = verdict_names.names.size();
constexpr std::uint8_t gave_up = missing + 1;

}  // namespace

Grader::Grader(const py::dict& given) {
  Keywords keywords(given);
  options_ = keywords.check_options();
  if (const auto thinking = keywords.text("thinking")) {
    if (thinking != "open") refuse("thinking", "open or None", to_str(*thinking));
    starts_in_thinking_ = true;
  }
  rules_ = keywords.rules();
  constexpr std::chrono::nanoseconds moment = std::chrono::milliseconds(5);
  hurried_ = options_;
  hurried_.budget.timeout = std::min(options_.budget.timeout.value_or(moment), moment);
  hurried_.budget.threads = 1;
  for (const std::string_view outcome : outcomes()) names_.append(outcome);
}

std::vector<std::string_view> Grader::outcomes() {
  std::vector<std::string_view> names(verdict_names.names.begin(), verdict_names.names.end());
  names.insert(names.end(), {"missing", undecided});
  return names;
}

std::uint8_t Grader::outcome_of(const Puzzle& puzzle, const Text& text,
                                const CheckOptions& options) const {
  const auto reply = starts_in_thinking_ ? after_thinking(text.view()) : text.view();
  if (!reply) return missing;
  const bool extracts = options.extract || options.require;
  const auto ruling = rule_on(puzzle, extracts ? text.view() : without_end_tokens(*reply), options);
  if (!ruling) return gave_up;
  const Judgement& judgement = ruling->judgement;
  const bool is_missing = judgement.verdict == Verdict::no_answer && !judgement.found_in;
  return is_missing ? missing : std::to_underlying(judgement.verdict);
}

py::object Grader::grade(py::handle cards, py::handle target, py::handle response) const {
  const Puzzle puzzle = puzzle_from(cards, target, rules_, Limits::referee);
  const Text text(response);
  std::uint8_t outcome = 0;
  run_briefly([&] { outcome = outcome_of(puzzle, text, hurried_); });
  return name_of(outcome, puzzle, text);
}

py::list Grader::grade_many(py::handle hands, py::handle targets, py::handle responses) const {
  const auto puzzles = puzzles_from(hands, targets, rules_, Limits::referee);
  const std::vector<Text> texts = texts_from(responses, puzzles.size());
  std::vector<std::uint8_t> found(puzzles.size());
  const auto task = [&](std::size_t at) {
    found[at] = outcome_of(puzzles[at], texts[at], hurried_);
  };
  constexpr std::size_t most_without_threads = 128;
  if (found.size() > most_without_threads) {
    run_batch(found.size(), options_.budget, [&](std::size_t at, const Budget&) { task(at); });
  } else {
    run_briefly([&] {
      for (std::size_t at = 0; at < found.size(); ++at) task(at);
    });
  }
  py::list names;
  for (std::size_t at = 0; at < found.size(); ++at) {
    names.append(name_of(found[at], puzzles[at], texts[at]));
  }
  return names;
}

bool Grader::is_in_format(py::handle cards, py::handle target, py::handle response) const {
  return make24::is_in_format(puzzle_from(cards, target, rules_, Limits::referee),
                              Text(response).view());
}

bool Grader::takes(py::handle cards, py::handle target) const {
  try {
    puzzle_from(cards, target, rules_, Limits::referee);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

/// Only a claim of no solution for a large hand outlasts the first try, and gets its full time
/// here.
py::object Grader::name_of(std::uint8_t outcome, const Puzzle& puzzle, const Text& text) const {
  if (outcome == gave_up) {
    CheckOptions options = options_;
    run_patiently(options_.budget, [&](const Budget& budget) {
      options.budget = budget;
      outcome = outcome_of(puzzle, text, options);
    });
  }
  return names_[outcome];
}

}  // namespace make24::python
