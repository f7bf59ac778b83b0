#include "engine/solver/last_steps.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <memory>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/answer_table.hpp"

namespace make24 {
namespace {

/// For larger groups, one filter serves both shapes, to save memory.
constexpr std::size_t largest_by_shape = 5;

constexpr std::uint8_t every_shape = 3;

/// Small filters can afford to be emptier, and large groups repeat more of their values.
std::size_t words_for(std::size_t results) {
  return std::bit_ceil(results > 4096 ? results / 6 : results / 2 + 1);
}

/// Such a hand has tables for groups of at most three cards, and lists for those of at most two.
bool is_short(const Groups& groups) { return groups.size_of(groups.numbers()) <= 5; }

/// A key for the group's cards that is the same in every short hand.
std::uint64_t key_of(const Groups& groups, Group group) {
  static_assert(max_card < 1 << 20);
  std::uint64_t key = 1;
  for (; group != 0; group &= group - 1) {
    key = key << 20U | groups.leaves()[std::countr_zero(group)].words()->numerator;
  }
  return key;
}

}  // namespace

struct LastSteps::Store {
  Store(std::uint32_t of_prime, Ways of_ways, std::pmr::memory_resource* memory)
      : prime(of_prime), ways(of_ways), arena(memory), words({0, ~0U}, memory), tables(64, memory) {
    static_assert(ProbeBlock::passes_all == 1);
  }

  std::uint32_t prime;
  Ways ways;
  Arena arena;
  std::pmr::vector<std::uint32_t> words;  ///< Of all the filters.
  AnswerTable<Table> tables;              ///< Of short hands, by `key_of`.
};

LastSteps::LastSteps(const Groups& groups, Modulus modulus, Watch& watch)
    : groups_(groups),
      modulus_(modulus),
      watch_(watch),
      ways_{.product = allows(groups.rules(), Operator::multiply),
            .quotient = allows(groups.rules(), Operator::divide),
            .inverse_quotient = allows(groups.rules(), Operator::divide)},
      arena_(&watch),
      tables_(arena_.allocate<Table>(groups.target()), groups.target()),
      store_(choose_store()),
      words_(store_->words) {
  const std::uint32_t products = ways_.product ? ProbeBlock::passes_all : 0;
  std::ranges::uninitialized_fill(tables_, Table{.by_shape = {ProbeBlock::passes_all, products}});
  const std::size_t cards = groups.size_of(groups.numbers());
  for (std::size_t size = 1; size <= largest_filtered(cards); ++size) {
    const bool listed = size <= cards / 2;
    if (is_short(groups)) {
      fetch_tables(size, listed);
    } else {
      build_tables(groups.of_size(size), listed);
    }
  }
}

/// The short hands of a file have most of their small groups in common, so they share a store.
/// It outlives their budgets, and is therefore kept small.
std::shared_ptr<LastSteps::Store> LastSteps::choose_store() const {
  if (!is_short(groups_)) return std::make_shared<Store>(modulus_.prime(), ways_, &watch_);
  constexpr std::size_t most_words = 1U << 17U;
  thread_local std::shared_ptr<Store> kept;
  if (!kept || kept->prime != modulus_.prime() || kept->ways != ways_ ||
      kept->words.size() > most_words) {
    kept = std::make_shared<Store>(modulus_.prime(), ways_, std::pmr::new_delete_resource());
  }
  return kept;
}

/// Builds only those tables of this size that no earlier hand has left.
void LastSteps::fetch_tables(std::size_t size, bool listed) {
  std::array<Group, 10> missing;  // The ways to choose two or three cards of five.
  std::size_t count = 0;
  for (const Group group : groups_.of_size(size)) {
    if (const Table* kept = store_->tables.slot_for(key_of(groups_, group)).nodes) {
      tables_[group] = *kept;
    } else {
      missing.at(count++) = group;
    }
  }
  if (count == 0) return;
  build_tables({missing.data(), count}, listed);
  for (const Group group : std::span(missing.data(), count)) {
    store_->tables.remember(key_of(groups_, group), &store_->arena.make(tables_[group]));
  }
}

/// Gives each of these groups, which have one size, its filter and perhaps its list.
void LastSteps::build_tables(std::span<const Group> groups, bool listed) {
  const std::size_t size = groups_.size_of(groups.front());
  Arena& arena = listed ? store_->arena : arena_;
  std::size_t room = 0;
  std::size_t words = words_.size();
  for (const Group group : groups) {
    const std::size_t most = most_results(group);
    room = listed ? room + most : std::max(room, most);
    Table& table = tables_[group];
    const std::size_t count = words_for(most);
    table.mask = count - 1;
    table.any_shape = words;
    for (std::uint32_t& start : table.by_shape)
      start = size <= largest_by_shape ? words += count : words;
    words += count;
  }
  words_.resize(words);

  // The lists follow each other, so that all can be inverted at once.
  auto* const first = arena.allocate<Residue>(room + list_padding);
  Residue* end = first;
  for (const Group group : groups) {
    if (size > 3) watch_.check();
    Table& table = tables_[group];
    const std::span<Residue> values(end, fill_filters(group, end));
    if (!listed) continue;
    table.has_zero = contains({.values = values.data(), .size = values.size()}, 0);
    table.list = {.values = end, .size = thin_out(values).size()};
    table.shapes = shapes_of(group);
    end += table.list.size;
  }
  if (!listed) return;

  const auto count = static_cast<std::size_t>(end - first);
  auto* const inverses = arena.allocate<Residue>(count + list_padding);
  std::fill_n(end, list_padding, 0);
  std::fill_n(inverses + count, list_padding, 0);
  modulus_.invert({first, count}, {inverses, count});
  for (const Group group : groups) {
    tables_[group].list.inverses = inverses + (tables_[group].list.values - first);
  }
}

const std::uint8_t* LastSteps::shapes_of(Group group) {
  const auto [values, inverses, size] = tables_[group].list;
  auto* const shapes = store_->arena.allocate<std::uint8_t>(size);
  std::transform(values, values + size, shapes, [&](Residue value) -> std::uint8_t {
    if (is_single(group)) return every_shape;
    return (may_find(group, value, Shape::sum) ? 1 : 0) |
           (may_find(group, value, Shape::product) ? 2 : 0);
  });
  return shapes;
}

std::size_t LastSteps::most_results(Group group) const {
  const std::size_t ways = 2 + (ways_.product ? 1 : 0) + (ways_.quotient ? 2 : 0);
  std::size_t most = 1;
  for (const auto [small, large] : groups_.splits(group))
    most += tables_[small].count() * tables_[large].count() * ways;
  return most;
}

/// Also writes the group's values, with repeats, and returns their end.
Residue* LastSteps::fill_filters(Group group, Residue* out) {
  const Table& table = tables_[group];
  const Filter sums = filter_at(table.by_shape[0], table);
  const Filter products = filter_at(table.by_shape[1], table);
  const auto add = [&](Filter filter, Residue value) { filter.add(*out++ = value); };
  const auto join_zero = [&](const Table& other) {
    for (const Residue value : std::span(other.list.values, other.list.size)) add(sums, value);
    if (other.has_zero) add(sums, 0);
    if (ways_.product) add(products, 0);
  };
  if (groups_.size_of(group) == 1) {
    add(sums, modulus_.unsigned_form(*modulus_.residue(groups_.leaves()[std::countr_zero(group)])));
  }
  for (const Split split : groups_.splits(group)) {
    const Table& small = tables_[split.small];
    const Table& large = tables_[split.large];
    out = lanes_.fill_filters(modulus_, {large.list, small.list, ways_}, sums, products, out);
    if (small.has_zero) join_zero(large);
    if (large.has_zero) join_zero(small);
  }
  std::transform(sums.words, sums.words + table.mask + 1, products.words, &words_[table.any_shape],
                 std::bit_or());
  return out;
}

/// Leaves out the steps that have no single part.
std::span<const ProbeBlock> LastSteps::lay_out_probes(Group group, Shape shape) {
  const std::span<const Split> splits = groups_.splits(group);
  const Group singles = singles_of(group, shape, false);
  const auto part = std::to_underlying(shape_of_parts(shape));
  std::size_t most = 0;
  for (const Split split : splits) most += tables_[split.small].count();
  auto* const first =
      arena_.allocate<ProbeBlock>((most + ProbeBlock::lanes - 1) / ProbeBlock::lanes);

  ProbeBlock* block = first;
  std::size_t lane = 0;
  for (std::size_t split = 0; split < splits.size(); ++split) {
    const Table& small = tables_[splits[split].small];
    const Table& large = tables_[splits[split].large];
    const unsigned small_part = (splits[split].small & singles) != 0 ? 1U << part : 0;
    const bool large_may_be_part = (splits[split].large & singles) != 0;
    const auto add = [&, any = large.any_shape, only_parts = large.by_shape[part],
                      mask = large.mask](Residue value, Residue inverse, unsigned shapes) {
      const bool small_is_part = (shapes & small_part) != 0;
      if (!small_is_part && !large_may_be_part) return;
      block->values[lane] = value;
      block->inverses[lane] = inverse;
      block->filter_starts[lane] = small_is_part ? any : only_parts;
      block->filter_masks[lane] = mask;
      block->splits[lane] = split;
      if (++lane < ProbeBlock::lanes) return;
      lane = 0;
      ++block;
    };
    const auto [values, inverses, size] = small.list;
    for (std::size_t at = 0; at < size; ++at) add(values[at], inverses[at], small.shapes[at]);
    if (small.has_zero) add(0, 0, every_shape);
  }
  if (lane == 0) return {first, block};
  for (; lane < ProbeBlock::lanes; ++lane) {
    block->values[lane] = block->inverses[lane] = 0;
    block->filter_starts[lane] = block->filter_masks[lane] = 0;
  }
  return {first, block + 1};
}

void LastSteps::sort_leads(std::vector<Lead>& leads, std::size_t first) {
  const auto added = leads.begin() + static_cast<std::ptrdiff_t>(first);
  std::sort(added, leads.end());
  leads.erase(std::unique(added, leads.end()), leads.end());
}

void LastSteps::find_zero_products(Group group, std::vector<Lead>& leads) {
  const std::span<const Split> splits = groups_.splits(group);
  const auto is_factor = [&](Group side) {
    return groups_.size_of(side) == 1 && !tables_[side].has_zero;
  };
  for (std::size_t split = 0; split < splits.size() && ways_.product; ++split) {
    const auto [small, large] = splits[split];
    if (is_factor(small) && filter_at(tables_[large].any_shape, tables_[large]).may_hold(0)) {
      leads.emplace_back(split, 0, *tables_[small].list.values, Way::product);
    }
    if (is_factor(large) && tables_[small].has_zero) {
      leads.emplace_back(split, *tables_[large].list.values, 0, Way::product);
    }
  }
}

}  // namespace make24
