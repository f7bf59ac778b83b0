#include "solver/derivations.hpp"

#include <array>
#include <bit>
#include <utility>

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
      slots_(256, &watch) {
  hits_.reserve(64);
}

bool Derivations::has_false_zero(Group group) {
  if (is_lighter(groups_, group, modulus_.prime())) return false;
  for (const Node* node = find(group, 0); node != nullptr; node = node->next) {
    if (!node->value.is_zero()) return true;
  }
  return false;
}

const Node* Derivations::find_anew(Quest quest) {
  const std::size_t size = groups_.size_of(quest.group);
  if (quest.products != any_number && quest.products >= size) return nullptr;
  if (size > 1) {
    search_splits(quest);
  } else {
    const Fraction& leaf = groups_.leaves()[std::countr_zero(quest.group)];
    const Residue residue = *modulus_.residue(leaf);
    if (modulus_.unsigned_form(residue) == quest.residue) node_for(quest, leaf, residue);
  }
  remember(quest);
  return quest.found;
}

void Derivations::remember(const Quest& quest) {
  slot_for(quest.key()) = {quest.key(), quest.found};
  if (++remembered_ <= slots_.size() / 2) return;
  std::pmr::vector<Slot> earlier(slots_.size() * 4, &watch_);
  earlier.swap(slots_);
  for (const Slot& slot : earlier) {
    if (slot.key != 0) slot_for(slot.key) = slot;
  }
}

bool Derivations::may_make(Group group, Residue residue) {
  return groups_.size_of(group) > largest_table_ || tables_.of(group).filter.may_hold(residue);
}

void Derivations::search_splits(Quest& quest) {
  // A small group's splits make so few values that trying them all beats finding an inverse.
  const std::size_t size = groups_.size_of(quest.group);
  const bool forwards = size <= std::min<std::size_t>(4, tables_.sizes().largest_joined + 1);
  const Residue inverse = forwards ? 0 : modulus_.inverse(quest.residue);
  groups_.for_each_split(quest.group, [&](Split split) {
    // Splits come in the order of their bits, and the search is about half of a listing.
    if (quest.group == groups_.numbers()) watch_.advance(0.5 * split.small / quest.group);
    if (quest.residue == 0) return search_for_zero(quest, split);
    if (tables_.of(split.small).has_zero && may_make(split.large, quest.residue)) {
      try_sides(quest, {split.small, 0}, {split.large, quest.residue},
                Way::sum);  // Lists lack zero.
    }
    forwards ? search_forwards(quest, split) : search_backwards(quest, split, inverse);
  });
}

void Derivations::search_forwards(Quest& quest, Split split) {
  const std::size_t first = hits_.size();
  find_hits(modulus_, tables_.join(split), quest.residue, hits_);
  if (tables_.of(split.large).has_zero && may_make(split.small, quest.residue)) {
    hits_.push_back({0, quest.residue});
  }
  if (hits_.size() > first) try_hits(quest, split, first);
}

/// Undoes the last step with each value of the small side, and asks the large side for the rest.
void Derivations::search_backwards(Quest& quest, Split split, Residue inverse) {
  std::uint32_t every_bit = ~0U;
  const bool has_table = groups_.size_of(split.large) <= largest_table_;
  const Filter filter = has_table ? tables_.of(split.large).filter : Filter{&every_bit};
  const Ways ways = tables_.ways(split);
  const Ways undoing{.product = ways.quotient,
                     .quotient = ways.inverse_quotient,
                     .inverse_quotient = ways.product};
  const Join join{tables_.of(split.small).list, {&quest.residue, &inverse, 1}, undoing};
  const std::size_t first = hits_.size();
  find_hits(modulus_, join, filter, hits_);
  if (hits_.size() == first) return;

  constexpr std::array undone{Way::sum, Way::sum, Way::quotient, Way::inverse_quotient,
                              Way::product};
  for (Hit& hit : std::span(hits_).subspan(first)) {
    hit = {hit.result, hit.x, quest.residue, undone.at(std::to_underlying(hit.way))};
  }
  try_hits(quest, split, first);
}

void Derivations::search_for_zero(Quest& quest, Split split) {
  const auto [small, large] = split;
  const Table& table = tables_.of(small);
  const std::size_t first = hits_.size();
  for (const Residue x : std::span(table.list.values, table.list.size)) {
    if (may_make(large, x)) hits_.push_back({x, x});
  }
  if (table.has_zero && may_make(large, 0)) hits_.push_back({0, 0});

  const auto is_factor = [&](Group group) {
    return allows(groups_.rules(), Operator::multiply) && groups_.size_of(group) == 1 &&
           !groups_.has_target(group) && !tables_.of(group).has_zero;
  };
  if (is_factor(small) && may_make(large, 0)) {
    hits_.push_back({0, *table.list.values, 0, Way::product});
  }
  if (is_factor(large) && table.has_zero) {
    hits_.push_back({*tables_.of(large).list.values, 0, 0, Way::product});
  }
  try_hits(quest, split, first);
}

/// Takes the hits from `first` on off the stack. Each has the large side's residue as its x.
void Derivations::try_hits(Quest& quest, Split split, std::size_t first) {
  if (++visits_ % 256 == 0) watch_.check();
  sort_hits(hits_, first);
  for (std::size_t at = first; at < hits_.size(); ++at) {
    const Hit hit = hits_[at];
    try_sides(quest, {split.small, hit.y}, {split.large, hit.x}, hit.way);
  }
  hits_.resize(first);
}

void Derivations::try_sides(Quest& quest, Side small, Side large, Way way) {
  const auto try_counts = [&](std::uint8_t in_small, std::uint8_t in_large) {
    const Node* smalls = find(small.group, small.residue, in_small);
    const Node* larges = smalls != nullptr ? find(large.group, large.residue, in_large) : nullptr;
    for (; larges != nullptr; larges = larges->next) {
      for (const Node* one = smalls; one != nullptr; one = one->next) {
        try_nodes(quest, *one, *larges, way);
      }
    }
  };
  if (quest.products == any_number) return try_counts(any_number, any_number);
  const int left = quest.products - (way == Way::sum || way == Way::difference ? 0 : 1);
  for (int in_small = 0; in_small <= left; ++in_small) try_counts(in_small, left - in_small);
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
