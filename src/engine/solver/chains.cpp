#include "engine/solver/chains.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/weight.hpp"

namespace make24 {

Chains::Chains(const Groups& groups, Modulus modulus, Watch& watch)
    : groups_(groups),
      modulus_(modulus),
      watch_(watch),
      faithful_(is_faithful(groups, modulus)),
      last_steps_(groups, modulus, watch),
      arena_(&watch),
      node_memory_(groups.leaves().size() <= 8 ? 1U << 13U : 1U << 22U, &watch),
      nodes_(&node_memory_),
      answers_(groups.leaves().size() <= 6   ? 256
               : groups.leaves().size() <= 8 ? 1U << 11U
                                             : 1U << 17U,
               &watch) {
  leads_.reserve(64);
  for (std::size_t at = 0; at + 1 < groups_.leaves().size(); ++at) {
    const Fraction& leaf = groups_.leaves()[at];
    leaves_.at(at) = &nodes_.emplace_back(Fraction(leaf), *modulus_.residue(leaf), node_count_++,
                                          1U << at, Shape::number, nullptr);
  }
}

/// A group is asked for some c/d that the other leaves make. If it makes an a/b with the same
/// residue, the prime divides ad - bc or ad + bc. Both are below the weight of all the leaves.
bool Chains::is_faithful(const Groups& groups, Modulus modulus) {
  return weight_of(groups.leaves()) < modulus.prime();
}

/// The values that answer the question, or null.
[[gnu::always_inline]] inline const ChainNode* Chains::find(Question question, Shape shape) {
  if (is_single(question.group())) {
    const ChainNode* leaf = leaves_[std::countr_zero(question.group())];
    const bool fits = question.products() == 0 || question.products() == any_number;
    return fits && modulus_.unsigned_form(leaf->residue) == question.residue() ? leaf : nullptr;
  }
  if (!last_steps_.may_find(question.group(), question.residue(), shape)) return nullptr;
  const Question shaped = question.in(shape);
  const auto& slot = answers_.slot_for(shaped.key());
  return slot.key == shaped.key() ? slot.nodes : search(shaped);
}

const ChainNode* Chains::find_target(Group group, Shape shape, std::uint8_t products) {
  const Fraction& target = groups_.leaves().back();
  const Residue residue = modulus_.unsigned_form(*modulus_.residue(target));
  const ChainNode* node = find({group, residue, products}, shape);
  while (node != nullptr && node->value != target) node = node->next;
  return node;
}

[[gnu::noinline]] const ChainNode* Chains::search(Question question) {
  Quest quest(question);
  const std::size_t size = groups_.size_of(quest.group);
  const std::uint8_t fewest_products = quest.shape == Shape::product ? 1 : 0;
  const std::size_t most_products = size - 2 + fewest_products;
  if (quest.products != any_number &&
      (quest.products < fewest_products || quest.products > most_products)) {
    return nullptr;
  }
  quest.singles = last_steps_.singles_of(quest.group, quest.shape, quest.residue == 0);
  if (size == 2) {
    search_pair(quest);
  } else {
    follow_leads(quest);
  }
  answers_.remember(question.key(), quest.found);
  return quest.found;
}

inline void Chains::search_pair(Quest& quest) {
  const Split split = groups_.splits(quest.group).front();
  const ChainNode& small = *leaves_[std::countr_zero(split.small)];
  const ChainNode& large = *leaves_[std::countr_zero(split.large)];
  last_steps_.for_each_way(split, quest.residue, quest.shape, [&](Way way) {
    try_pair(quest, {small, large, true}, way);
    // Also try the large side as the single part, unless the two numbers are equal.
    if (split.large != split.small && (split.large & quest.singles) != 0)
      try_pair(quest, {small, large, false}, way);
  });
}

[[gnu::always_inline]] inline void Chains::follow_leads(Quest& quest) {
  const std::size_t first = leads_.size();
  last_steps_.find(quest.group, quest.residue, quest.shape, leads_);
  const std::size_t end = leads_.size();
  if (end == first) return;
  const std::span<const Split> splits = groups_.splits(quest.group);
  for (std::size_t at = first; at < end; ++at) {
    const Lead lead = leads_[at];
    if (++leads_tried_ % 256 == 0) watch_.check();
    if (quest.group == groups_.numbers() && at % 64 == 63) {
      // Each shape of the whole hand is about a fifth of a listing.
      const double done = lead.split() / static_cast<double>(splits.size());
      watch_.advance((done + std::to_underlying(quest.shape)) / 5);
    }
    try_lead(quest, splits[lead.split()], lead);
  }
  leads_.erase(leads_.begin() + static_cast<std::ptrdiff_t>(first), leads_.end());
}

/// Shares out the number of products between the sides.
inline void Chains::try_lead(Quest& quest, Split split, Lead lead) {
  const auto try_sides = [&](std::uint8_t in_small, std::uint8_t in_large) {
    const Question small(split.small, lead.small(), in_small);
    const Question large(split.large, lead.large(), in_large);
    // Ask the cheaper small side first: its list ignores product counts and the whole-steps rule.
    const bool in_doubt = in_small != any_number || forbids_fractions(groups_.rules());
    if (in_doubt && !can_make(small)) return;
    if ((split.small & quest.singles) != 0) try_single(quest, small, large, true, lead.way());
    if ((split.large & quest.singles) != 0) try_single(quest, large, small, false, lead.way());
  };
  if (quest.products == any_number) return try_sides(any_number, any_number);
  const int left = quest.products - (lead.way() == Way::sum ? 0 : 1);
  for (int in_small = 0; in_small <= left; ++in_small) try_sides(in_small, left - in_small);
}

bool Chains::can_make(Question question) {
  return find(question, Shape::sum) != nullptr || find(question, Shape::product) != nullptr;
}

/// The single part has the other shape than its chain, and the rest has either.
[[gnu::flatten]] void Chains::try_single(Quest& quest, Question single, Question rest,
                                         bool single_is_small, Way way) {
  const ChainNode* singles = find(single, shape_of_parts(quest.shape));
  if (singles == nullptr) return;
  const auto try_rests = [&](const ChainNode* rests) {
    for (; rests != nullptr; rests = rests->next) {
      for (const ChainNode* one = singles; one != nullptr; one = one->next) {
        try_pair(
            quest,
            {single_is_small ? *one : *rests, single_is_small ? *rests : *one, single_is_small},
            way);
      }
    }
  };
  try_rests(find(rest, Shape::sum));
  if (!is_single(rest.group())) try_rests(find(rest, Shape::product));
}

inline void Chains::try_pair(Quest& quest, const Pair& pair, Way way) {
  const ChainNode& small = pair.small;
  const ChainNode& large = pair.large;
  if (way == Way::product) {
    if (quest.residue == 0 && !small.value.is_zero() && !large.value.is_zero()) return;
    return try_step(quest, pair, true, Operator::multiply,
                    modulus_.times(small.residue, large.residue));
  }
  if (way != Way::sum) {
    const ChainNode& top = way == Way::quotient ? large : small;
    const ChainNode& bottom = way == Way::quotient ? small : large;
    const bool positive = modulus_.times(quest.residue, bottom.residue) == top.residue;
    return try_step(quest, pair, way != Way::quotient, Operator::divide,
                    positive ? quest.residue : modulus_.minus(0, quest.residue));
  }

  // Without signs, a lead may mean the sum or the difference.
  const Residue sum = modulus_.plus(small.residue, large.residue);
  if (modulus_.unsigned_form(sum) == quest.residue) try_step(quest, pair, true, Operator::add, sum);
  const Residue difference = modulus_.minus(small.residue, large.residue);
  if (modulus_.unsigned_form(difference) != quest.residue) return;
  // Taking away zero was tried as a sum. Only the signs that it allows can differ.
  if ((small.value.is_zero() || large.value.is_zero()) && !groups_.is_signed()) return;
  const bool small_on_left = faithful_ && quest.found != nullptr
                                 ? difference == quest.found->residue
                                 : small.value >= large.value;
  try_step(quest, pair, small_on_left, Operator::subtract,
           small_on_left ? difference : modulus_.minus(0, difference));
}

[[gnu::always_inline]] inline void Chains::try_step(Quest& quest, const Pair& pair,
                                                    bool small_on_left, Operator op,
                                                    Residue residue) {
  const ChainNode& left = small_on_left ? pair.small : pair.large;
  const ChainNode& right = small_on_left ? pair.large : pair.small;
  ChainNode* node = quest.found;
  if (node == nullptr || !faithful_) node = node_for(quest, left.value, op, right.value, residue);
  if (node == nullptr) return;
  const ChainNode* single = pair.single_is_small ? &pair.small : &pair.large;
  node->growths =
      &arena_.make(Growth{.single = single,
                          .rest = pair.single_is_small ? &pair.large : &pair.small,
                          .next = node->growths,
                          .single_is_small = pair.single_is_small,
                          .single_on_left = single == &left,
                          .inverts = op == Operator::subtract || op == Operator::divide});
}

/// Null if the rules forbid the value.
[[gnu::noinline]] ChainNode* Chains::node_for(Quest& quest, const Fraction& left, Operator op,
                                              const Fraction& right, Residue residue) {
  Fraction value = op == Operator::add        ? left + right
                   : op == Operator::subtract ? left - right
                   : op == Operator::multiply ? left * right
                                              : left / right;
  if (forbids_fractions(groups_.rules()) && !value.is_whole()) return nullptr;
  for (ChainNode* node = quest.found; node != nullptr; node = node->next) {
    if (node->value == value) return node;
  }
  return quest.found = &nodes_.emplace_back(std::move(value), residue, node_count_++, quest.group,
                                            quest.shape, quest.found);
}

}  // namespace make24
