#include "solver/tables.hpp"

#include <algorithm>
#include <bit>
#include <functional>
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

Tables::Results Tables::gather(Group group) {
  // This builds the smaller tables, which use the same buffer, before any of it is written.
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
    // A zero among the numbers can't bring the target's side to zero by multiplying.
    const bool swallows = allows(groups_.rules(), Operator::multiply) && !groups_.has_target(other);
    if (swallows || of(other).has_zero) *out++ = 0;
  };
  for (const auto [small, large] : groups_.splits(group)) {
    out = write_results(modulus_, {of(large).list, of(small).list}, out);
    join_zero(small, large);
    join_zero(large, small);
  }
  const auto sums = static_cast<std::size_t>(out - buffer.data());
  for (const Split split : groups_.splits(group)) {
    Join products = join(split);
    products.ways.additive = false;
    out = write_results(modulus_, products, out);
  }
  return {{buffer.data(), out}, sums};
}

std::uint32_t* Tables::zeroed_words(std::size_t count) {
  std::unique_lock lock(allocating_);
  std::uint32_t* words = std::pmr::polymorphic_allocator<std::uint32_t>(&arena_).allocate(count);
  lock.unlock();
  std::fill_n(words, count, 0);
  return words;
}

Filter Tables::filter_of(std::span<const Residue> values, std::size_t words) {
  const Filter filter{zeroed_words(words), static_cast<std::uint32_t>(words - 1)};
  for (const Residue value : values) filter.add(value);
  return filter;
}

ResidueList Tables::list_of(std::span<const Residue> values, bool with_inverses) {
  const std::size_t padded = values.size() + list_padding;
  Residue* copy = zeroed_words(with_inverses ? 2 * padded : padded);
  std::ranges::copy(values, copy);
  if (with_inverses) modulus_.invert(values, {copy + padded, values.size()});
  return {copy, with_inverses ? copy + padded : nullptr, values.size()};
}

const Table& Tables::build(Group group) {
  // A thread waits only for smaller groups than those it holds, so none waits for ever.
  Slot& slot = slots_[group];
  const std::scoped_lock lock(slot.building);
  Table& table = slot.table;
  if (slot.built) return table;

  const std::size_t size = groups_.size_of(group);
  auto [values, sums] = gather(group);
  table.has_zero = contains({.values = values.data(), .size = values.size()}, 0);
  if (size > 1 && size <= sizes_.largest_by_last_step) {
    const std::size_t words = std::bit_ceil(values.size() + 1);
    table.sums = filter_of(values.first(sums), words);
    table.products = filter_of(values.subspan(sums), words);
    table.filter = filter_of({}, words);
    std::transform(table.sums.words, table.sums.words + words, table.products.words,
                   table.filter.words, std::bit_or());
    if (size <= sizes_.largest_listed) values = thin_out(values);
  } else {
    values = thin_out(values);
    // Small filters can afford to be emptier, and so wrong less often.
    const std::size_t count = values.size();
    table.filter = filter_of(values, std::bit_ceil(count > 32768 ? count / 2 : 2 * count + 1));
    table.sums = table.products = table.filter;
    if (table.has_zero) table.filter.add(0);
  }
  if (size <= sizes_.largest_listed) table.list = list_of(values, size <= sizes_.largest_joined);
  slot.built.store(true, std::memory_order_release);
  return table;
}

}  // namespace make24
