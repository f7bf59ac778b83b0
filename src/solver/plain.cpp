#include "solver/plain.hpp"

#include <array>
#include <vector>

#include "puzzle/rules.hpp"

namespace make24 {
namespace {

struct Way {
  Operator op;
  bool swapped;
};

constexpr std::array six_ways{Way{Operator::add, false},     Way{Operator::subtract, false},
                              Way{Operator::subtract, true}, Way{Operator::divide, false},
                              Way{Operator::divide, true},   Way{Operator::multiply, false}};

/// False once the visitor has seen enough.
bool search(const std::vector<Expression>& items, const Rules& rules,
            const std::function<bool(const Expression&)>& visit) {
  if (items.size() == 1) return items.front().value() != rules.target || visit(items.front());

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
        if (!search(rest, rules, visit)) return false;
        rest.pop_back();
      }
    }
  }
  return true;
}

}  // namespace

void for_each_plain_solution(std::span<const Fraction> numbers, const Rules& rules,
                             const std::function<bool(const Expression&)>& visit) {
  search(std::vector<Expression>(numbers.begin(), numbers.end()), rules, visit);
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
