#include "engine/solver/plain.hpp"

#include <array>
#include <vector>

#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

struct Combination {
  Operator op;
  bool swapped;
};

constexpr std::array six_ways{
    Combination{Operator::add, false},     Combination{Operator::subtract, false},
    Combination{Operator::subtract, true}, Combination{Operator::divide, false},
    Combination{Operator::divide, true},   Combination{Operator::multiply, false}};

/// False once the visitor has seen enough.
bool search(const std::vector<Expression>& items, const Rules& rules,
            const std::function<bool(const Expression&)>& visit) {
  for (std::size_t a = 0; a < items.size(); ++a) {
    for (std::size_t b = a + 1; b < items.size(); ++b) {
      std::vector<Expression> rest;
      rest.reserve(items.size() - 1);
      for (std::size_t other = 0; other < items.size(); ++other) {
        if (other != a && other != b) rest.push_back(items[other]);
      }
      for (const auto [op, swapped] : six_ways) {
        const Expression& left = items[swapped ? b : a];
        const Expression& right = items[swapped ? a : b];
        const auto value = legal_step(left.value(), op, right.value(), rules);
        if (!value || (rest.empty() && *value != rules.target)) continue;
        rest.push_back(*Expression::combine(left, op, right));
        const bool solves = *value == rules.target && (rest.size() == 1 || may_leave_cards(rules));
        if ((solves && !visit(rest.back())) || !search(rest, rules, visit)) return false;
        rest.pop_back();
      }
    }
  }
  return true;
}

}  // namespace

void for_each_plain_solution(std::span<const Fraction> numbers, const Rules& rules,
                             const std::function<bool(const Expression&)>& visit) {
  const std::vector<Expression> items(numbers.begin(), numbers.end());
  for (const Expression& item : items) {
    const bool solves = item.value() == rules.target && uses_enough_cards(1, items.size(), rules);
    if (solves && !visit(item)) return;
  }
  search(items, rules, visit);
}

std::optional<Expression> first_plain_solution(const Puzzle& puzzle) {
  std::optional<Expression> first;
  for_each_plain_solution(to_fractions(puzzle.cards), puzzle.rules, [&](const Expression& found) {
    first = found;
    return false;
  });
  return first;
}

}  // namespace make24
