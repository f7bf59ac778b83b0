#include "engine/training/exploration.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace make24 {
namespace {

/// The positions of one size that were met, and whether each is solvable. It is flat, since waiting
/// for scattered memory would take most of an exploration's time.
class PositionIndex {
 public:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number : 31 = 0;  ///< From 1 in the order of meeting; 0 in an empty slot.
    bool is_solvable : 1 = false;
  };

  /// The position's slot, which is valid until the next call, and whether it is new.
  std::pair<Slot&, bool> find_or_add(const Position& position) {
    if (count_ > slots_.size() / 2) grow();
    const auto hash = static_cast<std::uint32_t>(PositionHash{}(position));
    Slot& slot = probe(hash, [&](const Slot& each) {
      return each.hash == hash && std::equal(position.begin(), position.end(),
                                             &numbers_[(each.number - 1) * position.size()]);
    });
    if (slot.number != 0) return {slot, false};
    slot = {hash, ++count_};
    numbers_.insert(numbers_.end(), position.begin(), position.end());
    return {slot, true};
  }

 private:
  template <class Matches>
  Slot& probe(std::uint32_t hash, const Matches& matches) {
    for (std::size_t at = hash;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.number == 0 || matches(slot)) return slot;
    }
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
      if (slot.number != 0) probe(slot.hash, [](const Slot&) { return false; }) = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::vector<Fraction> numbers_;
  std::uint32_t count_ = 0;
};

/// A state is solvable if it is won or a step leads to one that is, so the solver is not needed.
struct Explorer {
  /// `make_state` is called only for a position that is new.
  template <class MakeState>
  bool visit(const Position& position, const MakeState& make_state) {
    // Only smaller positions are added meanwhile, so the slot stays where it is.
    const auto [slot, is_new] = indexes.at(position.size() - 1).find_or_add(position);
    if (!is_new) return slot.is_solvable;
    const std::size_t place = explored.states.size();
    const State& state = explored.states.emplace_back(make_state());
    explored.solvable.emplace_back();
    const bool leads_on =
        position.size() > 1 && !stop.stop_requested() && visit_each_next(position, state);
    explored.solvable[place] = slot.is_solvable = leads_on || is_won(position, state.rules());
    return slot.is_solvable;
  }

  bool visit_each_next(const Position& position, const State& state) {
    bool any_is_solvable = false;
    Position next;
    for (const Step& step : every_step_from(position, state.rules())) {
      write_after(position, step, next);
      any_is_solvable |= visit(next, [&] { return state.after(step); });
    }
    return any_is_solvable;
  }

  const std::stop_token& stop;
  std::array<PositionIndex, most_numbers_explored> indexes;
  Exploration explored;
};

}  // namespace

Exploration explore(std::span<const State> hands, const std::stop_token& stop) {
  Explorer explorer{stop};
  for (const State& hand : hands) explorer.visit(hand.position(), [&] { return hand; });
  return std::move(explorer.explored);
}

}  // namespace make24
