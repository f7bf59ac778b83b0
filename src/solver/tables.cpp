#include "solver/tables.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace make24 {
namespace {

/// Removes zeros and nearly all repeats, without a branch. A repeat that stays costs only time.
std::span<Residue> thin_out(std::span<Residue> values) {
  constexpr std::size_t most_remembered = 1U << 16U;
  thread_local std::vector<Residue> recent;
  recent.assign(std::min(std::bit_ceil(values.size() * 4), most_remembered), 0);
  Residue* const slots = recent.data();
  const std::size_t mask = recent.size() - 1;
  std::size_t kept = 0;
  for (const Residue value : values) {
    values[kept] = value;
    kept += static_cast<std::size_t>(std::exchange(slots[value & mask], value) != value) &
            static_cast<std::size_t>(value != 0);
  }
  return values.first(kept);
}

}  // namespace

Tables::Tables(const Groups& groups, Modulus modulus, TableSizes sizes, Watch& watch)
    : groups_(groups),
      modulus_(modulus),
      sizes_(sizes),
      watch_(watch),
      slots_(std::size_t{2} * groups.target(), &watch),
      arena_(std::size_t{1} << 15U, &watch) {}

/// Writes what the group's splits make, with repeats, and returns how many that is.
std::size_t Tables::gather(Group group, std::vector<Residue>& results) {
  // This builds the smaller tables, which use the same buffer, before any of it is written.
  std::size_t most = list_padding;
  for (const Split split : groups_.splits(group)) {
    most += (of(split.small).list.size + 1) * (of(split.large).list.size + 1) * every_way.size();
  }
  if (most > 1024) watch_.check();
  results.resize(std::max(results.size(), most));

  Residue* out = results.data();
  const auto join_zero = [&](Group zero, Group other) {
    if (!of(zero).has_zero) return;
    out = std::copy_n(of(other).list.values, of(other).list.size, out);
    // A zero among the numbers can't bring the target's side to zero by multiplying.
    const bool swallows = allows(groups_.rules(), Operator::multiply) && !groups_.has_target(other);
    if (swallows || of(other).has_zero) *out++ = 0;
  };
  for (const Split split : groups_.splits(group)) {
    out = write_results(modulus_, join(split), out);
    join_zero(split.small, split.large);
    join_zero(split.large, split.small);
  }
  return out - results.data();
}

Table Tables::store(std::span<const Residue> values, bool has_zero, std::size_t leaves) {
  const bool listed = leaves <= sizes_.largest_listed;
  const bool with_inverses = leaves <= sizes_.largest_joined;
  const std::size_t padded = listed ? values.size() + list_padding : 0;
  // Small filters can afford to be emptier, and so wrong less often.
  const std::size_t words =
      std::bit_ceil(values.size() > 32768 ? values.size() / 2 : values.size() * 2 + 1);
  const std::size_t total = words + (with_inverses ? 2 : 1) * padded;
  Residue* block = nullptr;
  {
    const std::scoped_lock lock(allocating_);
    block = std::pmr::polymorphic_allocator<Residue>(&arena_).allocate(total);
  }
  std::fill_n(block, total, 0);

  Table table{.list = {.values = block + words, .size = listed ? values.size() : 0},
              .has_zero = has_zero,
              .filter = {block, static_cast<std::uint32_t>(words - 1)}};
  std::copy_n(values.begin(), table.list.size, block + words);
  const Filter filter = table.filter;
  for (const Residue value : values) filter.add(value);
  if (has_zero) filter.add(0);
  if (with_inverses) {
    modulus_.invert(values, {block + words + padded, values.size()});
    table.list.inverses = block + words + padded;
  }
  return table;
}

const Table& Tables::build(Group group) {
  // A thread waits only for smaller groups than those it holds, so none waits for ever.
  Slot& slot = slots_[group];
  const std::scoped_lock lock(slot.building);
  if (slot.built) return slot.table;

  thread_local std::vector<Residue> results(list_padding);
  std::size_t count = 1;
  if (groups_.size_of(group) == 1) {
    const Fraction& leaf = groups_.leaves()[std::countr_zero(group)];
    results.front() = modulus_.unsigned_form(*modulus_.residue(leaf));
  } else {
    count = gather(group, results);
  }
  std::span<Residue> values = std::span(results).first(count);
  const bool has_zero = contains({.values = values.data(), .size = count}, 0);
  // A filter takes repeats as they come, but its size should follow the number of distinct values.
  if (groups_.size_of(group) <= sizes_.largest_listed || count > 128) values = thin_out(values);
  slot.table = store(values, has_zero, groups_.size_of(group));
  slot.built.store(true, std::memory_order_release);
  return slot.table;
}

}  // namespace make24
