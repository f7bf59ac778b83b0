#include "engine/solver/derivations.hpp"

#include <array>
#include <bit>
#include <utility>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/weight.hpp"

namespace make24 {
namespace {

/// Whether all numerators that the group can make stay below the bound.
bool is_lighter(const Groups& groups, Group group, double bound) {
  double weight = 1;
  for (; group != 0; group &= group - 1)
    weight *= weight_of(groups.leaves()[std::countr_zero(group)]);
  return weight < bound;
}

}  // namespace

Derivations::Derivations(ValueTables& tables, std::size_t largest_table, Watch& watch)
    : tables_(tables),
      groups_(tables.groups()),
      modulus_(tables.modulus()),
      largest_table_(largest_table),
      watch_(watch),
      arena_(std::size_t{1} << 14U, &watch),
      nodes_(&arena_),
      answers_(groups_.leaves().size() <= 5 ? 64 : 256, &watch) {
  hits_.reserve(32);
  for (std::size_t at = 0; at < groups_.leaves().size(); ++at) {
    Quest quest{{.group = Group{1} << at}};
    Residue residue = *modulus_.residue(groups_.leaves()[at]);
    if ((groups_.negatives() & quest.group) != 0) residue = modulus_.minus(0, residue);
    leaves_.at(at) = &node_for(quest, groups_.signed_leaf(at), residue);
  }
}

bool Derivations::has_false_zero(Group group) {
  if (is_lighter(groups_, group, modulus_.prime())) return false;
  for (const Node* node = find({group, 0}); node != nullptr; node = node->next) {
    if (!node->value.is_zero()) return true;
  }
  return false;
}

const Node* Derivations::find_leaf(const Question& question) {
  const Node* leaf = leaves_[std::countr_zero(question.group)];
  return modulus_.unsigned_form(leaf->residue) == question.residue ? leaf : nullptr;
}

const Node* Derivations::find_step(const Question& question) {
  const std::uint64_t key = std::uint64_t{question.group} << 32U | question.residue;
  if (const auto& slot = answers_.slot_for(key); slot.key == key) return slot.nodes;

  Quest quest{question};
  search(quest);
  answers_.remember(key, quest.found);
  return quest.found;
}

inline bool Derivations::may_make(Group group, Residue residue) {
  return groups_.size_of(group) > largest_table_ || tables_.of(group).filter.may_hold(residue);
}

void Derivations::search(Quest& quest) {
  const std::size_t size = groups_.size_of(quest.group);
  const Residue residue = quest.residue;
  // A small group's splits make so few values that trying them all beats finding an inverse.
  const bool forwards = size <= std::min<std::size_t>(3, tables_.sizes().largest_joined + 1);
  const Residue inverse = forwards ? 0 : modulus_.inverse(residue);
  const std::size_t first = hits_.size();
  for (const Split split : groups_.splits(quest.group)) {
    const Ways ways = tables_.ways(split);
    if (residue == 0) {
      search_for_zero(split, ways);
    } else if (forwards) {
      search_forwards(split, residue, ways);
    } else {
      search_backwards(split, residue, inverse, ways);
    }
    if (hits_.size() > first + 1) sort_hits(hits_, first);
    for (std::size_t at = first; at < hits_.size(); ++at) try_hit(quest, split, hits_[at]);
    hits_.resize(first);
  }
}

[[gnu::always_inline]] inline void Derivations::search_forwards(Split split, Residue residue,
                                                                Ways ways) {
  const ValueTable& large = tables_.of(split.large);
  const ValueTable& small = tables_.of(split.small);
  find_hits(modulus_, {large.list, small.list, ways}, Only{residue}, hits_);
  if (small.has_zero && large.filter.may_hold(residue)) hits_.push_back({residue, 0});
  if (large.has_zero && small.filter.may_hold(residue)) hits_.push_back({0, residue});
}

/// Undoes the last step with each value of the small side, and asks the large side for the rest.
[[gnu::always_inline]] inline void Derivations::search_backwards(Split split, Residue residue,
                                                                 Residue inverse, Ways ways) {
  std::uint32_t every_bit = ~0U;
  const bool has_table = groups_.size_of(split.large) <= largest_table_;
  const Filter filter = has_table ? tables_.of(split.large).filter : Filter{&every_bit};
  const ValueTable& small = tables_.of(split.small);
  const Ways undoing{ways.additive, ways.quotient, ways.inverse_quotient, ways.product};
  static constexpr std::array undone{Way::sum, Way::sum, Way::quotient, Way::inverse_quotient,
                                     Way::product};

  const std::size_t first = hits_.size();
  find_hits(modulus_, {small.list, {&residue, &inverse, 1}, undoing}, filter, hits_);
  for (Hit& hit : std::span(hits_).subspan(first)) {
    hit = {hit.result, hit.x, 0, undone.at(std::to_underlying(hit.way))};
  }
  if (small.has_zero && filter.may_hold(residue)) hits_.push_back({residue, 0});
}

void Derivations::search_for_zero(Split split, Ways ways) {
  const auto [small, large] = split;
  const ValueTable& table = tables_.of(small);
  for (const Residue x : std::span(table.list.values, table.list.size)) {
    if (may_make(large, x)) hits_.push_back({x, x});
  }
  if (table.has_zero && may_make(large, 0)) hits_.push_back({0, 0});

  const auto is_factor = [&](Group group) {
    return (ways.product || ways.quotient || ways.inverse_quotient) &&
           groups_.size_of(group) == 1 && !groups_.has_target(group) && !tables_.of(group).has_zero;
  };
  if (is_factor(small) && may_make(large, 0)) {
    hits_.push_back({0, *table.list.values, 0, Way::product});
  }
  if (is_factor(large) && table.has_zero) {
    hits_.push_back({*tables_.of(large).list.values, 0, 0, Way::product});
  }
}

inline void Derivations::try_hit(Quest& quest, Split split, Hit hit) {
  if (++hits_tried_ % 256 == 0) watch_.check();
  const Node* smalls = find({split.small, hit.y});
  if (smalls == nullptr) return;
  for (const Node* large = find({split.large, hit.x}); large != nullptr; large = large->next) {
    for (const Node* small = smalls; small != nullptr; small = small->next) {
      try_nodes(quest, *small, *large, hit.way);
    }
  }
}

void Derivations::try_nodes(Quest& quest, const Node& small, const Node& large, Way way) {
  if (way == Way::sum || way == Way::difference) {
    try_sum_and_difference(quest, small, large);  // Without signs, a hit may mean either.
  } else if (way == Way::product) {
    if (quest.residue == 0 && !small.value.is_zero() && !large.value.is_zero()) return;
    try_step(quest, small, Operator::multiply, large, modulus_.times(small.residue, large.residue));
  } else {
    const Node& top = way == Way::quotient ? large : small;
    const Node& bottom = way == Way::quotient ? small : large;
    const bool positive = modulus_.times(quest.residue, bottom.residue) == top.residue;
    try_step(quest, top, Operator::divide, bottom,
             positive ? quest.residue : modulus_.minus(0, quest.residue));
  }
}

void Derivations::try_sum_and_difference(Quest& quest, const Node& one, const Node& other) {
  const Residue sum = modulus_.plus(one.residue, other.residue);
  if (modulus_.unsigned_form(sum) == quest.residue) try_step(quest, one, Operator::add, other, sum);

  const Residue difference = modulus_.minus(one.residue, other.residue);
  if (modulus_.unsigned_form(difference) != quest.residue) return;
  const bool both_ways = groups_.is_signed();
  if (!both_ways && (one.value.is_zero() || other.value.is_zero())) return;  // Tried as a sum.
  const bool is_less = one.value < other.value;
  if (both_ways || is_less) {
    try_step(quest, other, Operator::subtract, one, modulus_.minus(0, difference));
  }
  if (both_ways || !is_less) try_step(quest, one, Operator::subtract, other, difference);
}

void Derivations::try_step(Quest& quest, const Node& left, Operator op, const Node& right,
                           Residue residue) {
  Fraction value = *apply(left.value, op, right.value);
  if (forbids_fractions(groups_.rules()) && !value.is_whole()) return;
  Node& node = node_for(quest, std::move(value), residue);
  node.left = &left;
  node.op = op;
  node.right = &right;
}

Node& Derivations::node_for(Quest& quest, Fraction&& value, Residue residue) {
  for (Node* node = quest.found; node != nullptr; node = node->next) {
    if (node->value == value) return *node;
  }
  quest.found = &nodes_.emplace_back(Node{.value = std::move(value),
                                          .residue = residue,
                                          .group = static_cast<std::uint16_t>(quest.group),
                                          .next = quest.found});
  return *quest.found;
}

}  // namespace make24
