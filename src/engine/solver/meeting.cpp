#include "engine/solver/meeting.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "engine/solver/derivations.hpp"
#include "engine/solver/parallel.hpp"
#include "engine/solver/weight.hpp"

namespace make24 {
namespace {

struct Branch {
  Group group;
  Residue residue;
};

Expression expression_of(const Node& node) {
  if (node.left == nullptr) return Expression(node.value);
  return *Expression::combine(expression_of(*node.left), node.op, expression_of(*node.right));
}

class Meeting {
 public:
  Meeting(ValueTables& tables, Watch& watch)
      : tables_(tables),
        groups_(tables.groups()),
        watch_(watch),
        derivations_(tables, groups_.leaves().size() / 2, watch) {}

  /// Tries every fork whose largest branch is this group.
  std::optional<Expression> around(Group largest) {
    for (const Split split : groups_.splits(groups_.complement(largest))) {
      if (groups_.comes_before(largest, split.large)) continue;
      if (auto solution = fork(largest, split)) return solution;
    }
    return std::nullopt;
  }

 private:
  std::optional<Expression> fork(Group largest, Split split) {
    watch_.check();
    const ValueTable& table = tables_.of(largest);
    hits_.clear();
    find_hits(tables_.modulus(), tables_.join(split), table.filter, hits_);
    add_hits_with_zero(split, table);
    sort_hits(hits_);
    for (const auto [x, y, result, way] : hits_) {
      if (!(result == 0 ? table.has_zero : contains(table.list, result))) continue;
      auto solution = confirm({{{largest, result}, {split.large, x}, {split.small, y}}});
      if (solution) return solution;
    }
    return std::nullopt;
  }

  /// The lists omit zero, so add its steps here: with any value x, zero makes x or zero.
  void add_hits_with_zero(Split split, const ValueTable& third) {
    const ValueTable& large = tables_.of(split.large);
    const ValueTable& small = tables_.of(split.small);
    if (small.has_zero) {
      for (const Residue x : std::span(large.list.values, large.list.size)) {
        if (third.filter.may_hold(x)) hits_.push_back({x, 0, x});
        if (third.has_zero && groups_.size_of(split.large) == 1) hits_.push_back({x, 0, 0});
      }
    }
    if (large.has_zero) {
      for (const Residue y : std::span(small.list.values, small.list.size)) {
        if (third.filter.may_hold(y)) hits_.push_back({0, y, y});
        if (third.has_zero && groups_.size_of(split.small) == 1) hits_.push_back({0, y, 0});
      }
    }
    if (small.has_zero && large.has_zero) hits_.push_back({0, 0, 0});
  }

  /// Looks for a solution among the exact values behind three residues.
  std::optional<Expression> confirm(std::array<Branch, 3> branches) {
    std::array<const Node*, 3> nodes{};
    std::ranges::partition(branches,
                           [&](Branch branch) { return groups_.has_target(branch.group); });
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      nodes[at] = derivations_.find({branches[at].group, branches[at].residue});
      if (nodes[at] == nullptr) return std::nullopt;
    }
    for (const Node* wanted = nodes[0]; wanted != nullptr; wanted = wanted->next) {
      for (const Node* one = nodes[1]; one != nullptr; one = one->next) {
        for (const Node* other = nodes[2]; other != nullptr; other = other->next) {
          const auto made =
              step_to(wanted->value, expression_of(*one), expression_of(*other), groups_.rules());
          if (made) return complete(*made, *wanted);
        }
      }
    }
    return std::nullopt;
  }

  /// Extends `made`, which has the value of `wanted`, to the target by redoing each undone step.
  Expression complete(const Expression& made, const Node& wanted) const {
    if (wanted.left == nullptr) return made;
    const bool on_left = groups_.has_target(wanted.left->group);
    const Node& next = on_left ? *wanted.left : *wanted.right;
    const Expression other = expression_of(on_left ? *wanted.right : *wanted.left);
    return complete(step_to(next.value, made, other, groups_.rules()).value(), next);
  }

  ValueTables& tables_;
  const Groups& groups_;
  Watch& watch_;
  Derivations derivations_;
  std::vector<Hit> hits_;
};

/// The groups that can be a fork's largest branch, smallest first: those give the most pairs for
/// the least building.
std::vector<Group> largest_branches(const Groups& groups) {
  const std::size_t leaves = groups.leaves().size();
  std::vector<Group> branches = groups.up_to(leaves / 2);
  std::erase_if(branches, [&](Group group) {
    // Skip a half that has the target: the other half finds the same trees.
    const bool is_half = 2 * groups.size_of(group) == leaves;
    return 3 * groups.size_of(group) < leaves || (is_half && groups.has_target(group));
  });
  return branches;
}

std::optional<Expression> search_forks(ValueTables& tables, Watch& watch) {
  const std::vector<Group> branches = largest_branches(tables.groups());
  const bool large = tables.groups().leaves().size() > fewest_cards_for_threads;
  const unsigned threads = large ? thread_count(watch.budget().threads) : 1;
  return first_found<Expression>(branches.size(), threads, [&] {
    return [&, meeting = std::make_unique<Meeting>(tables, watch)](std::size_t task) {
      watch.advance(static_cast<double>(task) / static_cast<double>(branches.size()));
      return meeting->around(branches[task]);
    };
  });
}

/// Whether the prime gave a false zero in any table that the search used.
bool has_false_zero(ValueTables& tables, Watch& watch) {
  const std::size_t half = tables.groups().leaves().size() / 2;
  Derivations derivations(tables, tables.sizes().largest_joined, watch);
  return std::ranges::any_of(tables.groups().up_to(half),
                             [&](Group group) { return derivations.has_false_zero(group); });
}

}  // namespace

std::optional<Expression> meet_in_the_middle(const Groups& groups, Watch& watch,
                                             std::optional<std::uint32_t> prime) {
  const std::size_t leaves = groups.leaves().size();
  const std::int64_t target = std::abs(groups.rules().target);
  if (weight_of(groups.leaves().first(leaves - 1)) <= static_cast<double>(target))
    return std::nullopt;
  for (Modulus modulus(prime ? *prime : prime_for(target));; modulus = modulus.next()) {
    if (!modulus.suits(groups.leaves())) continue;
    ValueTables tables(groups, modulus, {(leaves - 1) / 2, leaves / 2}, watch);
    // A solution has been confirmed exactly; only "impossible" rests on the prime.
    auto solution = search_forks(tables, watch);
    if (solution || !has_false_zero(tables, watch)) return solution;
  }
}

}  // namespace make24
