#include "solver/derivations.hpp"

#include <array>
#include <bit>

#include "puzzle/rules.hpp"

namespace make24 {
namespace {

/// Whether the group's numerators all stay below the bound, by the weights of `fits_words`.
bool is_lighter(const Groups& groups, Group group, double bound) {
  double weight = 1;
  for (; group != 0; group &= group - 1) {
    const auto words = groups.leaves()[std::countr_zero(group)].words();
    if (!words) return false;
    // Exact below 2^53, and rounding cannot bring anything larger under a 31-bit bound.
    weight *= static_cast<double>(words->numerator) + static_cast<double>(words->denominator);
  }
  return weight < bound;
}

}  // namespace

Derivations::Derivations(Tables& tables, std::size_t largest_table, Watch& watch)
    : tables_(tables),
      groups_(tables.groups()),
      modulus_(tables.modulus()),
      largest_table_(largest_table),
      watch_(watch),
      arena_(std::size_t{1} << 13U, &watch),
      nodes_(&arena_),
      slots_(256, &watch) {}

bool Derivations::has_false_zero(Group group) {
  if (is_lighter(groups_, group, modulus_.prime())) return false;
  for (const Node* node = find(group, 0); node != nullptr; node = node->next) {
    if (!node->value.is_zero()) return true;
  }
  return false;
}

const Node* Derivations::find(Group group, Residue residue) {
  const std::uint64_t key = std::uint64_t{group} << 32U | residue;
  if (const Slot& slot = slot_for(key); slot.key == key) return slot.nodes;
  Quest quest{group, residue};
  search(quest);
  remember(key, quest.found);
  return quest.found;
}

Derivations::Slot& Derivations::slot_for(std::uint64_t key) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = key * 0x9E3779B97F4A7C15 >> 32U & mask;
  while (slots_[at].key != key && slots_[at].key != 0) at = (at + 1) & mask;
  return slots_[at];
}

void Derivations::remember(std::uint64_t key, const Node* nodes) {
  slot_for(key) = {key, nodes};
  if (++remembered_ % 256 == 0) watch_.check();
  if (remembered_ <= slots_.size() / 2) return;
  std::pmr::vector<Slot> earlier(slots_.size() * 4, &watch_);
  earlier.swap(slots_);
  for (const Slot& slot : earlier) {
    if (slot.key != 0) slot_for(slot.key) = slot;
  }
}

bool Derivations::may_make(Group group, Residue residue) {
  return groups_.size_of(group) > largest_table_ || tables_.of(group).filter.may_hold(residue);
}

void Derivations::search(Quest& quest) {
  if (groups_.size_of(quest.group) == 1) {
    const Fraction& leaf = groups_.leaves()[std::countr_zero(quest.group)];
    const Residue residue = *modulus_.residue(leaf);
    if (modulus_.unsigned_form(residue) == quest.residue) node_for(quest, leaf, residue);
  } else if (quest.residue == 0) {
    groups_.for_each_split(quest.group, [&](Split split) { search_zero(quest, split); });
  } else {
    const Residue inverse = modulus_.inverse(quest.residue);
    groups_.for_each_split(quest.group, [&](Split split) { search_join(quest, split, inverse); });
  }
}

/// Undoes the last step with each value of the small side, and asks the large side for the rest.
void Derivations::search_join(Quest& quest, Split split, Residue inverse) {
  const auto [small, large] = split;
  const Table& table = tables_.of(small);
  if (table.has_zero && may_make(large, quest.residue)) {
    try_pairs(quest, small, 0, Operator::add, large, quest.residue);
  }

  std::uint32_t every_bit = ~0U;
  const Filter filter =
      groups_.size_of(large) > largest_table_ ? Filter{&every_bit} : tables_.of(large).filter;
  const Ways ways = tables_.ways(groups_.has_target(large), groups_.has_target(small));
  const Ways undoing{.product = ways.quotient,
                     .quotient = ways.inverse_quotient,
                     .inverse_quotient = ways.product};
  const std::size_t first = hits_.size();
  find_hits(modulus_, {table.list, {&quest.residue, &inverse, 1}, undoing}, filter, hits_);
  for (std::size_t at = first; at < hits_.size(); ++at) {
    const auto [x, wanted, rest, way] = hits_[at];
    if (way == Way::product) {
      try_pairs(quest, large, rest, Operator::divide, small, x);
    } else if (way == Way::quotient) {
      try_pairs(quest, small, x, Operator::divide, large, rest);
    } else {
      const Operator op = way == Way::inverse_quotient ? Operator::multiply : Operator::add;
      try_pairs(quest, small, x, op, large, rest);
    }
  }
  hits_.resize(first);
}

void Derivations::search_zero(Quest& quest, Split split) {
  const auto [small, large] = split;
  const Table& table = tables_.of(small);
  for (const Residue x : std::span(table.list.values, table.list.size)) {
    if (may_make(large, x)) try_pairs(quest, small, x, Operator::add, large, x);
  }
  if (table.has_zero && may_make(large, 0)) try_pairs(quest, small, 0, Operator::add, large, 0);

  if (!allows(groups_.rules(), Operator::multiply)) return;
  for (const auto [single, rest] : {split, Split{large, small}}) {
    if (groups_.size_of(single) > 1 || groups_.has_target(single) || !may_make(rest, 0)) continue;
    const ResidueList& factor = tables_.of(single).list;
    if (factor.size == 0) continue;  // Two zeros have been added.
    for (const Node* zero = find(rest, 0); zero != nullptr; zero = zero->next) {
      if (!zero->value.is_zero()) continue;
      try_step(quest, *zero, Operator::multiply, *find(single, *factor.values), 0);
    }
  }
}

/// Tries the exact values behind two residues. Without signs, `add` stands for `subtract` too.
void Derivations::try_pairs(Quest& quest, Group one, Residue x, Operator op, Group other,
                            Residue y) {
  // The larger group is the likelier to fail.
  const bool one_first = groups_.comes_before(other, one);
  const Node* first = one_first ? find(one, x) : find(other, y);
  if (first == nullptr) return;
  const Node* second = one_first ? find(other, y) : find(one, x);
  for (const Node* left = one_first ? first : second; left != nullptr; left = left->next) {
    for (const Node* right = one_first ? second : first; right != nullptr; right = right->next) {
      if (op == Operator::add) {
        try_sum_and_difference(quest, *left, *right);
      } else if (op == Operator::multiply) {
        try_step(quest, *left, op, *right, modulus_.times(left->residue, right->residue));
      } else {
        const bool positive = modulus_.times(quest.residue, right->residue) == left->residue;
        try_step(quest, *left, op, *right,
                 positive ? quest.residue : modulus_.minus(0, quest.residue));
      }
    }
  }
}

void Derivations::try_sum_and_difference(Quest& quest, const Node& one, const Node& other) {
  const Residue sum = modulus_.plus(one.residue, other.residue);
  if (modulus_.unsigned_form(sum) == quest.residue) try_step(quest, one, Operator::add, other, sum);

  const Residue difference = modulus_.minus(one.residue, other.residue);
  if (modulus_.unsigned_form(difference) != quest.residue) return;
  if (one.value.is_zero() || other.value.is_zero()) return;  // That was the sum.
  if (one.value < other.value) {
    try_step(quest, other, Operator::subtract, one, modulus_.minus(0, difference));
  } else {
    try_step(quest, one, Operator::subtract, other, difference);
  }
}

void Derivations::try_step(Quest& quest, const Node& left, Operator op, const Node& right,
                           Residue residue) {
  Fraction value = *apply(left.value, op, right.value);
  if (groups_.rules().whole_steps && !value.is_whole()) return;
  Node& node = node_for(quest, std::move(value), residue);
  node.derivations = std::pmr::polymorphic_allocator<>(&arena_).new_object<Derivation>(
      Derivation{&left, &right, op, node.derivations});
}

Node& Derivations::node_for(Quest& quest, Fraction value, Residue residue) {
  for (Node* node = quest.found; node != nullptr; node = node->next) {
    if (node->value == value) return *node;
  }
  const auto index = static_cast<std::uint32_t>(nodes_.size());
  quest.found = &nodes_.emplace_back(
      Node{std::move(value), residue, quest.group, index, nullptr, quest.found});
  return *quest.found;
}

}  // namespace make24
