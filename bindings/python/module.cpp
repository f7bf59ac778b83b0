// The package's native half. Each function takes its options as a dict, and gives plain tuples in
// the order of the fields in make24/results.py.

#include <pybind11/stl.h>

#include <limits>
#include <random>
#include <span>

#include "arguments.hpp"
#include "engine/coach/hints/hint.hpp"
#include "engine/coach/rating/difficulty.hpp"
#include "engine/dealing/dealer.hpp"
#include "engine/expression/printer.hpp"
#include "engine/positions/position_text.hpp"
#include "engine/referee/referee.hpp"
#include "engine/text/vocabulary.hpp"
#include "grader.hpp"
#include "make24/explain.hpp"
#include "make24/reach.hpp"
#include "running.hpp"
#include "state_type.hpp"
#include "training.hpp"

namespace make24::python {
namespace {

template <class Value>
std::optional<std::string_view> name_if(const std::optional<Value>& value) {
  return value ? std::optional(name(*value)) : std::nullopt;
}

std::optional<bool> is_solvable(Outcome outcome) {
  return outcome == Outcome::gave_up ? std::nullopt : std::optional(outcome == Outcome::solved);
}

/// Does `work` for each puzzle: for one on the budget's threads, and for many side by side.
template <class Work>
auto for_each_puzzle(const std::vector<Puzzle>& puzzles, const Budget& budget, const Work& work) {
  std::vector<decltype(work(0, budget))> results(puzzles.size());
  const auto task = [&](std::size_t at, const Budget& own) { results[at] = work(at, own); };
  if (puzzles.size() == 1) {
    run_search(puzzles.front().cards.size(), budget, [&](const Budget& own) { task(0, own); });
  } else {
    run_batch(puzzles.size(), budget, task);
  }
  return results;
}

py::list solve_hands(py::handle hands, py::handle targets, const py::dict& given) {
  Keywords keywords(given);
  const bool all = keywords.flag("all");
  const bool with_nearest = keywords.flag("nearest");
  const auto limit = keywords.whole("limit", std::numeric_limits<std::uint32_t>::max());
  const Budget budget = keywords.budget();
  const auto puzzles = puzzles_from(hands, targets, keywords.rules(), Limits::solver);
  const auto results = for_each_puzzle(puzzles, budget, [&](std::size_t at, const Budget& own) {
    const SolveOptions options{all || limit, limit.value_or(0), own};
    return with_nearest ? accepted(solve_nearest(puzzles[at], options))
                        : NearestSolutions{accepted(solve(puzzles[at], options))};
  });
  py::list rows;
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    const auto& nearest = results[at].nearest;
    rows.append(py::make_tuple(
        puzzles[at].cards, puzzles[at].rules.target, is_solvable(results[at].outcome),
        results[at].expressions,
        nearest ? py::object(py::make_tuple(nearest->value, nearest->distance, nearest->expression))
                : py::none()));
  }
  return rows;
}

py::list rate_hands(py::handle hands, py::handle targets, const py::dict& given) {
  Keywords keywords(given);
  const Budget budget = keywords.budget();
  const auto puzzles = puzzles_from(hands, targets, keywords.rules(), Limits::solver);
  const auto results = for_each_puzzle(
      puzzles, budget, [&](std::size_t at, const Budget& own) { return assess(puzzles[at], own); });
  py::list rows;
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    const auto& result = results[at];
    const bool is_rated = result && result->rating.solvable;
    rows.append(py::make_tuple(puzzles[at].cards, puzzles[at].rules.target,
                               result ? std::optional(result->rating.solvable) : std::nullopt,
                               is_rated ? std::optional(result->rating.difficulty) : std::nullopt,
                               is_rated ? name_if(result->rating.level) : std::nullopt,
                               is_rated ? std::optional(name(result->trait)) : std::nullopt));
  }
  return rows;
}

py::tuple to_row(const Puzzle& puzzle, std::string_view text, const Result<Judgement>& judgement,
                 const std::string& reason) {
  const py::none none;
  if (!judgement) {
    return py::make_tuple(puzzle.cards, puzzle.rules.target, to_str(text), false, undecided, none,
                          to_str(reason), none, none, py::list());
  }
  py::list steps;
  for (const StepVerdict& step : judgement->steps) {
    steps.append(py::make_tuple(to_str(step.text), step.legal, step.alive, name_if(step.fault)));
  }
  return py::make_tuple(puzzle.cards, puzzle.rules.target, to_str(judgement->answer),
                        judgement->verdict == Verdict::correct, name(judgement->verdict),
                        judgement->value, to_str(reason), judgement->expression,
                        name_if(judgement->found_in), steps);
}

py::list check_answers(py::handle hands, py::handle answers, py::handle targets,
                       const py::dict& given) {
  Keywords keywords(given);
  const Language language = keywords.language();
  const CheckOptions options = keywords.check_options();
  const auto puzzles = puzzles_from(hands, targets, keywords.rules(), Limits::referee);
  const std::vector<Text> texts = texts_from(answers, puzzles.size());
  const auto results =
      for_each_puzzle(puzzles, options.budget, [&](std::size_t at, const Budget& budget) {
        CheckOptions own = options;
        own.budget = budget;
        auto judgement = check(puzzles[at], texts[at].view(), own);
        std::string reason = judgement ? describe(*judgement, puzzles[at].rules, language)
                                       : why_undecided(puzzles[at], judgement.error()).in(language);
        return std::pair(std::move(judgement), std::move(reason));
      });
  py::list rows;
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    rows.append(to_row(puzzles[at], texts[at].view(), results[at].first, results[at].second));
  }
  return rows;
}

py::tuple hint_for(py::handle numbers, const py::dict& given) {
  Keywords keywords(given);
  const Language language = keywords.language();
  const Budget budget = keywords.budget();
  const Rules rules = keywords.rules();
  const auto table = read_position(spell_numbers(numbers), rules);
  if (!table) throw Refusal(table.error().english());
  Hint hint;
  run_search(table->size(), budget,
             [&](const Budget& own) { hint = hint_for_merges(std::span(&*table, 1), rules, own); });
  py::list hints;
  for (const Clue& clue : hint.clues) hints.append(clue.text.in(language));
  py::object next = py::none();
  if (const auto& step = hint.next) {
    next = py::make_tuple(step->left.to_string(), print(step->op, Notation::ascii),
                          step->right.to_string(), step->value.to_string());
  }
  return py::make_tuple(is_solvable(hint.outcome), hints, next, name_if(hint.strategy));
}

py::tuple reach_of(py::handle cards, const py::dict& given) {
  Keywords keywords(given);
  const auto from = keywords.signed_whole("from", max_target).value_or(0);
  const auto to = keywords.signed_whole("to", max_target).value_or(0);
  const Budget budget = keywords.budget();
  const Puzzle puzzle = puzzle_from(cards, py::none(), keywords.rules(), Limits::solver);
  Result<Reach> found;
  run_patiently(budget, [&](const Budget& own) { found = reach(puzzle, from, to, own); });
  if (found) return py::make_tuple(puzzle.cards, from, to, found->reachable, found->missing);
  if (found.error().code != ErrorCode::gave_up) throw Refusal(found.error());
  return py::make_tuple(puzzle.cards, from, to, py::none(), py::none());
}

py::list trace_hands(py::handle hands, py::handle targets, const py::dict& given) {
  Keywords keywords(given);
  const Budget budget = keywords.budget();
  const TraceOptions options = keywords.trace_options();
  const auto puzzles = puzzles_from(hands, targets, keywords.rules(), Limits::solver);
  const auto traces = for_each_puzzle(puzzles, budget, [&](std::size_t at, const Budget& own) {
    auto trace = search_trace(puzzles[at], options, own);
    if (!trace) throw Refusal(trace.error().reason.english());
    return std::move(*trace);
  });
  return py::cast(traces);
}

DealOptions deal_options(Keywords& keywords, const py::dict& given) {
  const auto is_given = [&](const char* keyword) {
    return given.contains(keyword) && !given[keyword].is_none();
  };
  const bool is_countdown = Keywords(given).flag("countdown");
  const bool is_krypto = keywords.flag("krypto");
  const bool names_deck = is_given("lowest") || is_given("highest");
  if (is_countdown ? is_given("size") || names_deck || is_krypto : is_given("large")) {
    throw Refusal(
        "countdown deals tiles, and goes with large. Without it, size and highest apply.");
  }
  if (is_krypto && names_deck) throw Refusal("krypto has its own deck, without lowest or highest.");
  if (is_given("target") && is_given("from")) throw Refusal("Give either target or targets.");
  DealOptions options = is_countdown ? countdown_deal() : is_krypto ? krypto_deal() : DealOptions{};
  if (is_given("target")) options.targets.reset();
  std::random_device entropy;
  options.count = keywords.whole("count", max_deal).value_or(options.count);
  options.seed = keywords.whole("seed", std::numeric_limits<std::uint64_t>::max())
                     .value_or(std::uint64_t{entropy()} << 32U | entropy());
  options.size = keywords.whole("size", max_cards).value_or(options.size);
  options.largest_size = keywords.whole("largest_size", max_cards);
  options.lowest = keywords.signed_whole("lowest", max_card).value_or(options.lowest);
  options.highest = keywords.signed_whole("highest", max_card).value_or(options.highest);
  options.impossible_share = keywords.decimal("impossible", 1).value_or(0);
  options.large_tiles = keywords.whole("large", max_cards);
  if (const auto level = keywords.text("level")) {
    options.level = read_level(*level);
    if (!options.level) throw Refusal("level takes one of easy medium hard expert.");
  }
  if (is_given("from")) {
    options.targets = {*keywords.signed_whole("from", max_target),
                       keywords.signed_whole("to", max_target).value_or(0)};
  }
  options.rules = is_krypto ? with_fractions(keywords.rules(), false) : keywords.rules();
  return options;
}

/// The rules under which such a deal is played. A deck may bring some of its own.
py::dict rules_of_deal(const py::dict& given) {
  Keywords keywords(given);
  return keywords_of(deal_options(keywords, given).rules);
}

py::list deal_hands(py::handle exclude, const py::dict& given) {
  Keywords keywords(given);
  const Budget budget = keywords.budget();
  const bool with_solutions = keywords.flag("solutions");
  const DealOptions options = deal_options(keywords, given);
  HandSet excluded;
  for (const Puzzle& puzzle : puzzles_from(exclude, py::none(), options.rules, Limits::solver)) {
    excluded.insert(puzzle.cards);
  }
  std::vector<std::pair<Puzzle, Assessment>> hands;
  run_patiently(budget, [&](const Budget& own) {
    Rater rater(options.rules);
    const auto take = [&](const DealtHand& hand) -> Result<void> {
      if (own.stop.stop_requested()) return std::unexpected(Error{ErrorCode::gave_up});
      if (hand.puzzle.rules != rater.rules()) rater = Rater(hand.puzzle.rules);
      hands.emplace_back(hand.puzzle,
                         with_solutions ? accepted(rater.assess(hand.puzzle.cards, own))
                                        : Assessment{accepted(rater.rate(hand.puzzle.cards, own))});
      return {};
    };
    const auto done = deal_puzzles(options, excluded, own, take);
    if (!done) throw Refusal(done.error().reason.english());
  });
  py::list rows;
  for (const auto& [puzzle, assessment] : hands) {
    py::list solutions;
    if (assessment.easiest) solutions.append(print(*assessment.easiest));
    rows.append(py::make_tuple(puzzle.cards, puzzle.rules.target, assessment.rating.solvable,
                               name_if(assessment.rating.level),
                               with_solutions ? py::object(solutions) : py::none()));
  }
  return rows;
}

py::list explain_expression(py::handle expression, const py::dict& given) {
  const Rules rules = Keywords(given).rules();
  py::list rows;
  for (const TraceRow& row : accepted(explain(Text(expression).view(), rules))) {
    rows.append(py::make_tuple(name(row.action), row.token, row.operators, row.operands));
  }
  return rows;
}

bool is_same_idea(py::handle first, py::handle second, const py::dict& given) {
  const Rules rules = Keywords(given).rules();
  return accepted(same_idea(Text(first).view(), Text(second).view(), rules));
}

}  // namespace
}  // namespace make24::python

#ifdef Py_GIL_DISABLED
// Nothing here changes after it is made, and the engine runs without the GIL.
PYBIND11_MODULE(_native, module, pybind11::mod_gil_not_used()) {
#else
PYBIND11_MODULE(_native, module) {
#endif
  using namespace make24::python;
  const py::handle error = py::register_local_exception<Refusal>(module, "Error", PyExc_ValueError);
  error.attr("__module__") = "make24";
  error.attr("__doc__") = "An argument is not one that make24 takes. The message says why.";
  module.attr("version") = MAKE24_VERSION;
  module.attr("rule_keywords") = rule_keywords();
  module.attr("card_titles") = make24::vocabulary::card_titles;
  module.attr("target_titles") = make24::vocabulary::target_titles;
  module.attr("outcomes") = Grader::outcomes();
  module.def("solve", solve_hands)
      .def("rate", rate_hands)
      .def("check", check_answers)
      .def("hint", hint_for)
      .def("reach", reach_of)
      .def("trace", trace_hands)
      .def("deal", deal_hands)
      .def("rules_of_deal", rules_of_deal)
      .def("explain", explain_expression)
      .def("same_idea", is_same_idea);
  py::class_<Grader>(module, "Grader", py::module_local())
      .def(py::init<const py::dict&>())
      .def("grade", &Grader::grade)
      .def("grade_many", &Grader::grade_many)
      .def("is_in_format", &Grader::is_in_format)
      .def("takes", &Grader::takes);
  add_state_type(module);
  add_training(module);
}
