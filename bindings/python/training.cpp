#include "training.hpp"

#include <pybind11/stl.h>

#include <limits>
#include <tuple>

#include "engine/training/episode.hpp"
#include "engine/training/exploration.hpp"
#include "running.hpp"
#include "state_type.hpp"

namespace make24::python {
namespace {

py::list explore_hands(py::handle hands, const py::dict& given) {
  Keywords keywords(given);
  const Rules rules = keywords.rules();
  std::vector<State> starts;
  for (const py::handle hand : items_of(hands, "hands")) {
    if (starts.emplace_back(state_from(hand, rules)).size() <= most_numbers_explored) continue;
    throw Refusal("explore takes hands of up to " + std::to_string(most_numbers_explored) +
                  " numbers.");
  }
  Exploration explored;
  run_patiently({}, [&](const Budget& own) { explored = explore(starts, own.stop); });
  py::list states;
  for (std::size_t at = 0; at < explored.states.size(); ++at) {
    states.append(to_python(std::move(explored.states[at]), {}, explored.solvable[at]));
  }
  return states;
}

struct Setting {
  EpisodeOptions options;
  Language language;
};

Setting setting_from(const py::dict& given) {
  Keywords keywords(given);
  const Setting setting{
      {keywords.decimal("step_reward", 1e6).value_or(0),
       keywords.whole("max_turns", std::numeric_limits<std::int32_t>::max()), keywords.budget()},
      keywords.language()};
  if (setting.options.max_turns == 0) throw Refusal("max_turns takes 1 or more.");
  return setting;
}

const State& state_or_refusal(py::handle value) {
  const State* state = state_in(value);
  if (state == nullptr) refuse("An episode", "states", value);
  return *state;
}

py::str brief(py::handle hand, const py::dict& given) {
  const auto [options, language] = setting_from(given);
  return to_str(briefing(state_or_refusal(hand), options).in(language));
}

/// An episode as plain values, which pickle and which no turn changes.
using EpisodeRow = std::tuple<py::tuple, std::size_t, std::size_t, bool, bool>;

py::tuple play_turn(const EpisodeRow& row, py::handle response, const py::dict& given) {
  Setting setting = setting_from(given);
  const auto& [path, turns, steps_paid, is_terminated, is_truncated] = row;
  Episode episode{{}, turns, steps_paid, is_terminated, is_truncated};
  for (const py::handle state : path) episode.path.push_back(state_or_refusal(state));
  const Text text(response);
  Feedback feedback;
  const Budget budget = setting.options.budget;
  run_search(episode.path.at(0).size(), budget, [&](const Budget& own) {
    setting.options.budget = own;
    feedback = take_turn(episode, text.view(), setting.options);
  });
  py::list next_path;
  for (State& state : episode.path) next_path.append(to_python(std::move(state), budget.timeout));
  const EpisodeRow next{next_path, episode.turns, episode.steps_paid, episode.is_terminated,
                        episode.is_truncated};
  return py::make_tuple(next, to_str(feedback.text.in(setting.language)), feedback.reward,
                        feedback.fault.empty()
                            ? py::none()
                            : py::object(to_str(feedback.fault.in(setting.language))));
}

}  // namespace

void add_training(py::module_& module) {
  module.def("explore", explore_hands).def("brief", brief).def("take_turn", play_turn);
}

}  // namespace make24::python
