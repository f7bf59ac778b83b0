#include "engine/training/exploration.hpp"

#include <memory_resource>
#include <unordered_map>
#include <utility>

namespace make24 {
namespace {

/// A state is solvable if it is won or a step leads to one that is, so the solver is not needed.
struct Explorer {
  /// `make_state` is called only for a position that is new.
  template <class MakeState>
  bool visit(Position position, const MakeState& make_state) {
    const auto [known, is_new] = solvable.try_emplace(std::move(position));
    bool& is_solvable = known->second;
    if (is_new && !stop.stop_requested()) is_solvable = expand(known->first, make_state());
    return is_solvable;
  }

  bool expand(const Position& position, const State& state) {
    const std::size_t place = states.size();
    states.push_back({state});
    bool is_solvable = is_won(position, state.rules());
    for (const Step& step : every_step_from(position, state.rules())) {
      is_solvable |= visit(after(position, step), [&] { return state.after(step); });
    }
    return states[place].is_solvable = is_solvable;
  }

  const std::stop_token& stop;
  std::pmr::unordered_map<Position, bool, PositionHash> solvable;
  std::vector<ExploredState> states;
};

}  // namespace

std::vector<ExploredState> explore(std::span<const State> hands, const std::stop_token& stop) {
  std::pmr::monotonic_buffer_resource memory;
  Explorer explorer{stop, decltype(Explorer::solvable)(&memory)};
  for (const State& hand : hands) explorer.visit(hand.position(), [&] { return hand; });
  return std::move(explorer.states);
}

}  // namespace make24
