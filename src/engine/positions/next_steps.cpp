#include "engine/positions/next_steps.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <set>
#include <string>
#include <utility>

#include "engine/puzzle/random.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

/// A fraction that is never reduced, modulo 2^64. What is equal in whole numbers is equal here
/// too, so a test on these can let a false way through but never drops a true one.
struct Residue {
  std::uint64_t top = 0;
  std::uint64_t bottom = 1;
};

std::array<Residue, 6> combinations(Residue a, Residue b) {
  const std::uint64_t left = a.top * b.bottom;
  const std::uint64_t right = b.top * a.bottom;
  const std::uint64_t bottom = a.bottom * b.bottom;
  return {{{left + right, bottom},
           {left - right, bottom},
           {right - left, bottom},
           {a.top * b.top, bottom},
           {left, right},
           {right, left}}};
}

bool may_make(Residue a, Residue b, std::uint64_t target) {
  return std::ranges::any_of(combinations(a, b),
                             [&](Residue made) { return made.top == target * made.bottom; });
}

/// The legal steps that `choose` offers for each different pair of the numbers.
template <class Choose>
std::vector<Step> steps_with_pairs(const Position& position, const Rules& rules,
                                   const Choose& choose) {
  std::vector<Step> steps;
  steps.reserve(position.size() * (position.size() - 1) * 3);
  const auto offer = [&](const Fraction& left, Operator op, const Fraction& right) {
    if (auto value = take_step(left, op, right, rules)) {
      steps.push_back({left, op, right, std::move(*value)});
    }
  };
  for (std::size_t first = 0; first < position.size(); ++first) {
    if (first > 0 && position[first] == position[first - 1]) continue;
    for (std::size_t second = first + 1; second < position.size(); ++second) {
      if (second > first + 1 && position[second] == position[second - 1]) continue;
      choose(position[first], position[second], offer);
    }
  }
  return steps;
}

void search(const Position& position, const Rules& rules, std::vector<Step>& way,
            const std::function<void(std::span<const Step>)>& visit) {
  if (position.size() == 1) {
    if (position.front() == rules.target) visit(way);
    return;
  }
  if (!may_reach(position, rules.target)) return;
  for (const Step& step : steps_from(position, rules)) {
    way.push_back(step);
    search(after(position, step), rules, way, visit);
    way.pop_back();
  }
}

}  // namespace

Position position_of(std::span<const Fraction> numbers) {
  Position position(numbers.begin(), numbers.end());
  std::ranges::sort(position, std::greater{});
  return position;
}

std::size_t hash_of(const Fraction& number) {
  const auto words = number.words();
  if (!words) return std::hash<std::string>{}(number.to_string());
  const std::uint64_t top = Random(static_cast<std::uint64_t>(words->numerator)).next();
  return static_cast<std::size_t>(
      Random(top + static_cast<std::uint64_t>(words->denominator)).next());
}

std::size_t PositionHash::operator()(const Position& position) const {
  return std::transform_reduce(position.begin(), position.end(), std::size_t{0}, std::plus{},
                               hash_of);
}

bool is_won(const Position& position, const Rules& rules) {
  return uses_enough_cards(1, position.size(), rules) &&
         std::ranges::find(position, Fraction(rules.target)) != position.end();
}

bool may_reach(std::span<const Fraction> numbers, std::int64_t target) {
  std::array<Residue, 3> residues;
  if (numbers.size() < 2 || numbers.size() > residues.size()) return true;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    const auto words = numbers[at].words();
    if (!words) return true;
    residues[at] = {static_cast<std::uint64_t>(words->numerator),
                    static_cast<std::uint64_t>(words->denominator)};
  }
  const auto wanted = static_cast<std::uint64_t>(target);
  if (numbers.size() == 2) return may_make(residues[0], residues[1], wanted);
  for (std::size_t last = 0; last < 3; ++last) {
    for (const Residue made : combinations(residues[(last + 1) % 3], residues[(last + 2) % 3])) {
      if (may_make(made, residues[last], wanted)) return true;
    }
  }
  return false;
}

std::vector<Step> every_step_from(const Position& position, const Rules& rules) {
  const auto choose = [](const Fraction& larger, const Fraction& smaller, const auto& offer) {
    for (const Operator op : every_operator) offer(larger, op, smaller);
    if (larger == smaller) return;
    offer(smaller, Operator::subtract, larger);
    offer(smaller, Operator::divide, larger);
  };
  return steps_with_pairs(position, rules, choose);
}

std::vector<Step> steps_from(const Position& position, const Rules& rules) {
  // Unless a number or the target is negative, whatever can be made needs no negative step.
  const bool signs_matter = position.back().is_negative() || rules.target < 0;
  const auto choose = [&](const Fraction& larger, const Fraction& smaller, const auto& offer) {
    offer(larger, Operator::add, smaller);
    offer(larger, Operator::multiply, smaller);
    if (!smaller.is_zero()) offer(larger, Operator::subtract, smaller);
    if (smaller != 1) offer(larger, Operator::divide, smaller);
    if (larger == smaller) return;
    if (signs_matter) offer(smaller, Operator::subtract, larger);
    if (larger != 1 && !smaller.is_zero()) offer(smaller, Operator::divide, larger);
  };
  return steps_with_pairs(position, rules, choose);
}

void write_after(const Position& position, const Step& step, Position& next) {
  next.clear();
  next.reserve(position.size() - 1);
  bool has_left = true;
  bool has_right = true;
  bool is_placed = false;
  for (const Fraction& number : position) {
    if (has_left && number == step.left) {
      has_left = false;
    } else if (has_right && number == step.right) {
      has_right = false;
    } else {
      if (!is_placed && number < step.value) {
        next.push_back(step.value);
        is_placed = true;
      }
      next.push_back(number);
    }
  }
  if (!is_placed) next.push_back(step.value);
}

Position after(const Position& position, const Step& step) {
  Position next;
  write_after(position, step, next);
  return next;
}

std::optional<Step> step_between(const Position& earlier, const Position& later) {
  for (const Operator op : every_operator) {
    for (const Fraction& left : earlier) {
      for (const Fraction& right : earlier) {
        const auto value = &left == &right ? std::nullopt : apply(left, op, right);
        if (!value) continue;
        Step step{left, op, right, *value};
        if (after(earlier, step) == later) return step;
      }
    }
  }
  return std::nullopt;
}

std::vector<Position> choices_from(const Position& position, std::size_t count) {
  std::set<Position> choices;
  for (unsigned chosen = 0; chosen < 1U << position.size(); ++chosen) {
    if (std::cmp_not_equal(std::popcount(chosen), count)) continue;
    Position choice;
    for (std::size_t at = 0; at < position.size(); ++at) {
      if ((chosen >> at & 1U) != 0) choice.push_back(position[at]);
    }
    choices.insert(std::move(choice));
  }
  return {choices.begin(), choices.end()};
}

bool keeps_to(const Rules& rules, const Expression& expression) {
  return std::ranges::all_of(expression.steps(), [&](const Step& step) {
    return legal_step(step.left, step.op, step.right, rules).has_value();
  });
}

void for_each_way(const Position& position, const Rules& rules,
                  const std::function<void(std::span<const Step>)>& visit) {
  std::vector<Step> way;
  search(position, rules, way, visit);
}

Expression expression_of(const Position& position, std::span<const Step> steps,
                         const Fraction& target) {
  std::vector<Expression> parts(position.begin(), position.end());
  const auto take = [&](const Fraction& value) {
    const auto found = std::ranges::find(parts, value, &Expression::value);
    Expression part = std::move(*found);
    parts.erase(found);
    return part;
  };
  for (const Step& step : steps) {
    Expression left = take(step.left);
    Expression right = take(step.right);
    parts.insert(parts.begin(), *Expression::combine(std::move(left), step.op, std::move(right)));
  }
  return take(target);
}

}  // namespace make24
