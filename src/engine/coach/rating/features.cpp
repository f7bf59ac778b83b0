#include "engine/coach/rating/features.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/puzzle/idea.hpp"

namespace make24 {
namespace {

/// A step in plain numbers, which are good enough for a guess at effort.
struct Move {
  explicit Move(const Step& step)
      : left(step.left.approximate()),
        right(step.right.approximate()),
        value(step.value.approximate()),
        op(step.op) {}

  bool uses(double number) const { return left == number || right == number; }
  double beside(double operand) const { return left == operand ? right : left; }
  double smaller() const { return std::min(std::abs(left), std::abs(right)); }
  /// `×1` and `+0` only use up a number.
  bool idles() const {
    if (op == Operator::add || op == Operator::multiply) return uses(is_additive(op) ? 0 : 1);
    return right == (is_additive(op) ? 0 : 1);
  }
  bool cancels() const {
    return left == right && (op == Operator::subtract || op == Operator::divide);
  }

  double left;
  double right;
  double value;
  Operator op;
};

/// Grows like the number of digits, up to where all numbers are equally hopeless.
double size_of(double number) { return std::log1p(std::min(std::abs(number), 1e18)); }

/// From 0 to 1, so that no card or target can outweigh all else.
double share_of(double number, double target) {
  return std::min(std::abs(number) / std::max(target, 1.0), 1.0);
}

bool is_factor(double number, double target) {
  return number > 1 && number < target && number == std::floor(number) &&
         target / number == std::floor(target / number);
}

void add_step(const Move& move, double target, Features& features) {
  if (move.idles()) return features.add("idle_step");
  if (move.cancels()) {
    return is_additive(move.op) ? features.add("cancel_to_zero") : features.add("cancel_to_one");
  }
  if (move.op == Operator::add) {
    features.add("addition");
    features.add("addend_size", size_of(move.smaller()));
    features.add("adding_twins", move.left == move.right);
  }
  features.add("division", move.op == Operator::divide);
  features.add("one_more_or_less", is_additive(move.op) && move.uses(1));
  features.add("fraction", move.value != std::floor(move.value));
  if (move.value == target) return;
  features.add("result_size", size_of(move.value));
  features.add("result_is_factor", is_factor(move.value, target));
}

/// `earlier` makes a number that `later` uses. Neither idles nor cancels.
void add_link(const Move& earlier, const Move& later, double target, Features& features) {
  features.add("change_of_kind", is_additive(earlier.op) != is_additive(later.op));
  if (is_additive(later.op)) {
    const double other = later.beside(earlier.value);
    features.add("quotient_in_sum", earlier.op == Operator::divide);
    if (earlier.op != Operator::multiply) return;
    features.add("product_in_sum");
    // People see 3×12−12 as two twelves.
    if (earlier.uses(other) && is_factor(other, target)) {
      features.add("counting_in_factors", size_of(other));
    }
  } else if (later.op == Operator::multiply && later.value != target) {
    features.add("sum_in_inner_product", is_additive(earlier.op));
  }
}

void add_ending(const Move& last, std::span<const Move> before, double target, Features& features) {
  if (last.op != Operator::multiply) return;
  const auto is_card = [&](double number) {
    return std::ranges::find(before, number, &Move::value) == before.end();
  };
  features.add("last_factor_is_card", is_card(last.left) || is_card(last.right));
  features.add("larger_factor_is_card", is_card(std::max(last.left, last.right)));
  features.add("ends_in_small_factor", last.smaller() <= 3 && is_factor(last.smaller(), target));
}

double count_factors(const Position& position, double target) {
  return static_cast<double>(std::ranges::count_if(
      position, [&](const Fraction& number) { return is_factor(number.approximate(), target); }));
}

void add_sums_only(const Position& position, double target, Features& features) {
  const double largest = position.front().approximate();
  features.add("sums_only");
  features.add("sums_largest_card", 4 * share_of(largest, target));
  features.add("sums_first_miss",
               4 * share_of(largest + position[1].approximate() - target, target));
  features.add("sums_of_factors", count_factors(position, target));
}

bool has_signs(const Step& step) {
  return step.negative_operands() > 0 || step.value.is_negative();
}

/// Taking away a negative number is what learners get wrong most.
double effort_of_signs(const Step& step) {
  if (!has_signs(step)) return 0;
  return step.takes_away_a_negative() ? 0.35 : 0.1;
}

Position magnitudes_in(Position position) {
  std::ranges::transform(position, position.begin(), magnitude);
  return position_of(position);
}

}  // namespace

double Features::effort() const {
  double sum = effort_of_signs_;
  for (std::size_t at = 0; at < weights.size(); ++at) sum += amounts_[at] * weights[at].value;
  return sum;
}

Features step_features(const Step& step, std::int64_t target) {
  Features features;
  add_step(Move(has_signs(step) ? without_signs(step) : step),
           std::abs(static_cast<double>(target)), features);
  features.add_effort_of_signs(effort_of_signs(step));
  return features;
}

Features way_features(const Position& position, std::span<const Step> way, std::int64_t target) {
  Features features;
  if (way.empty()) return features;
  if (position.back().is_negative() || std::ranges::any_of(way, has_signs)) {
    std::vector<Step> plain;
    for (const Step& step : way) plain.push_back(without_signs(step));
    features = way_features(magnitudes_in(position), plain, std::abs(target));
    for (const Step& step : way) features.add_effort_of_signs(effort_of_signs(step));
    return features;
  }
  const auto goal = static_cast<double>(target);
  features.add("opens_by_subtracting", way.front().op == Operator::subtract);
  features.add("opens_with_lowest_card", Move(way.front()).uses(position.back().approximate()));

  std::vector<Move> working;
  working.reserve(way.size());
  for (const Step& step : way) {
    const Move move(step);
    add_step(move, goal, features);
    if (move.idles() || move.cancels()) continue;
    features.add(
        "result_repeats_card",
        !move.uses(move.value) && std::ranges::find(position, step.value) != position.end());
    for (const Move& earlier : working) {
      if (move.uses(earlier.value)) add_link(earlier, move, goal, features);
    }
    working.push_back(move);
  }
  if (std::ranges::all_of(working, is_additive, &Move::op)) {
    add_sums_only(position, goal, features);
  } else {
    add_ending(working.back(), std::span(working).first(working.size() - 1), goal, features);
  }
  return features;
}

Features hand_features(const Position& position, std::int64_t target) {
  if (position.back().is_negative()) return hand_features(magnitudes_in(position), target);
  const double goal = std::abs(static_cast<double>(target));
  const double largest = position.front().approximate();
  const double smallest = position.back().approximate();
  Features features;
  for (std::size_t at = 1; at < position.size(); ++at) {
    features.add("repeated_cards", position[at] == position[at - 1]);
  }
  features.add("cards_that_are_factors", count_factors(position, goal));
  features.add("smallest_card", size_of(std::min(smallest, goal)));
  features.add("spread_of_cards", 4 * share_of(largest - smallest, goal));
  features.add("only_small_cards", largest <= 5);
  return features;
}

}  // namespace make24
