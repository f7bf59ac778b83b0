#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/coach/rating/weights.hpp"
#include "engine/positions/next_steps.hpp"

namespace make24 {

/// What the difficulty model sees in a step, a way or a hand: an amount for each of the `weights`,
/// in their order. The fitting script gets its features from here too.
class Features {
 public:
  /// A weight's name, which the compiler turns into its place.
  struct Name {
    consteval Name(const char* name) {
      while (weights.at(place).name != name) ++place;
    }
    std::size_t place = 0;
  };

  void add(Name name, double amount = 1) { amounts_[name.place] += amount; }
  /// The weights were fitted to hands without signs, so the effort of signs is an estimate.
  void add_effort_of_signs(double effort) { effort_of_signs_ += effort; }
  std::span<const double> amounts() const { return amounts_; }
  /// The weighted sum.
  double effort() const;

 private:
  std::array<double, weights.size()> amounts_{};
  double effort_of_signs_ = 0;
};

// These look at magnitudes, and add a little for each step in which signs take thought.

/// One step, whatever comes before and after it.
Features step_features(const Step& step, std::int64_t target);

/// A whole way from the position to the target: its steps, and how they fit together.
Features way_features(const Position& position, std::span<const Step> way, std::int64_t target);

/// How inviting the numbers look before any step is made.
Features hand_features(const Position& position, std::int64_t target);

}  // namespace make24
