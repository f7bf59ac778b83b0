#include "engine/solver/value_tables.hpp"

#include <algorithm>
#include <bit>

namespace make24 {
ValueTables::ValueTables(const Groups& groups, Modulus modulus, TableSizes sizes, Watch& watch)
    : groups_(groups),
      modulus_(modulus),
      sizes_(sizes),
      watch_(watch),
      slots_(std::size_t{2} * groups.target(), &watch),
      arena_(std::size_t{1} << 15U, &watch) {}

/// What the group's splits make, with repeats.
std::span<Residue> ValueTables::gather(Group group) {
  // Build the smaller tables first, since building them uses the same buffer.
  std::size_t most = 1 + list_padding;
  for (const auto [small, large] : groups_.splits(group)) {
    most += (of(small).list.size + 1) * (of(large).list.size + 1) * every_way.size();
  }
  if (most > 1024) watch_.check();
  thread_local std::vector<Residue> buffer;
  buffer.resize(std::max(buffer.size(), most));

  Residue* out = buffer.data();
  if (groups_.size_of(group) == 1) {
    *out++ = modulus_.unsigned_form(*modulus_.residue(groups_.leaves()[std::countr_zero(group)]));
  }
  const auto join_zero = [&](Group zero, Group other) {
    if (!of(zero).has_zero) return;
    out = std::copy_n(of(other).list.values, of(other).list.size, out);
    // Multiplying by zero gives zero, but not on the target's side, where it would undo a division.
    const bool swallows = allows(groups_.rules(), Operator::multiply) && !groups_.has_target(other);
    if (swallows || of(other).has_zero) *out++ = 0;
  };
  for (const auto [small, large] : groups_.splits(group)) {
    out = write_results(modulus_, join({small, large}), out);
    join_zero(small, large);
    join_zero(large, small);
  }
  return {buffer.data(), out};
}

std::uint32_t* ValueTables::zeroed_words(std::size_t count) {
  std::unique_lock lock(allocating_);
  std::uint32_t* words = std::pmr::polymorphic_allocator<std::uint32_t>(&arena_).allocate(count);
  lock.unlock();
  std::fill_n(words, count, 0);
  return words;
}

ResidueList ValueTables::list_of(std::span<const Residue> values, bool with_inverses) {
  const std::size_t padded = values.size() + list_padding;
  Residue* copy = zeroed_words(with_inverses ? 2 * padded : padded);
  std::ranges::copy(values, copy);
  if (with_inverses) modulus_.invert(values, {copy + padded, values.size()});
  return {copy, with_inverses ? copy + padded : nullptr, values.size()};
}

const ValueTable& ValueTables::build(Group group) {
  // No deadlock: a thread only waits for groups smaller than those that it has locked.
  Slot& slot = slots_[group];
  const std::scoped_lock lock(slot.building);
  ValueTable& table = slot.table;
  if (slot.built) return table;

  const std::size_t size = groups_.size_of(group);
  std::span<Residue> values = gather(group);
  table.has_zero = contains({.values = values.data(), .size = values.size()}, 0);
  values = thin_out(values);
  // Small filters can afford to be emptier, and so wrong less often.
  const std::size_t words =
      std::bit_ceil(values.size() > 32768 ? values.size() / 2 : 2 * values.size() + 1);
  table.filter = {zeroed_words(words), static_cast<std::uint32_t>(words - 1)};
  for (const Residue value : values) table.filter.add(value);
  if (table.has_zero) table.filter.add(0);
  if (size <= sizes_.largest_listed) table.list = list_of(values, size <= sizes_.largest_joined);
  slot.built.store(true, std::memory_order_release);
  return table;
}

}  // namespace make24
