#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine/solver/countdown/value_set.hpp"
#include "engine/solver/groups.hpp"
#include "engine/solver/watch.hpp"

namespace make24 {

/// The exact values that groups of numbers can make with all of their numbers. Unlike
/// residues, they can be near a target or inside a range. A set is built when it is first needed,
/// and serves every later hand that holds the same numbers. For one thread.
template <class Value>
class ValueSets {
 public:
  using Set = ValueSet<Value>;

  explicit ValueSets(Operators operators) : operators_(operators) {}

  Operators operators() const { return operators_; }
  std::uint64_t bytes() const { return bytes_; }

  /// Selects the hand that the other calls work on. They may throw OutOfBudget.
  void open(const Groups& groups, Watch& watch) {
    groups_ = &groups;
    watch_ = &watch;
    of_group_.assign(groups.numbers() + 1, nullptr);
  }

  const Set& of(Group group) {
    if (of_group_[group] == nullptr) of_group_[group] = &find_or_build(group);
    return *of_group_[group];
  }

  /// Calls `take(result, large, small)` for at least those results of the split that are in the
  /// window. `take` may narrow the window.
  template <class Take>
  void join(Split split, const Window<Value>& window, Take take) {
    const Set& xs = of(split.large);
    for (const Value& y : of(split.small).all()) {
      pace(xs.all().size());
      xs.join(y, window, operators_,
              [&](const Value& result, const Value& x) { take(result, x, y); });
    }
  }

  /// Calls `visit` with the group's splits whose sides have at most `largest` numbers, until it
  /// returns true. Even splits come first, since they give the most results for the least building.
  template <class Visit>
  bool any_split(Group group, std::size_t largest, const Visit& visit) const {
    const std::size_t size = groups_->size_of(group);
    for (std::size_t side = (size + 1) / 2; side < size && side <= largest; ++side) {
      for (const Split split : groups_->splits(group)) {
        if (groups_->size_of(split.large) == side && visit(split)) return true;
      }
    }
    return false;
  }

 private:
  using Buffer = std::pmr::vector<Value>;

  /// A multiset of numbers: its highest, and the set of the others, if any.
  struct Key {
    Value highest;
    const Set* others;

    bool operator==(const Key&) const = default;
  };
  struct Hash {
    std::size_t operator()(const Key& key) const noexcept {
      return (hash_of(key.highest) >> 32U) + std::bit_cast<std::uintptr_t>(key.others);
    }
  };

  static constexpr std::uint64_t most_remembered = 1U << 23U;

  const Set& find_or_build(Group group) {
    const Group highest = std::bit_floor(group);
    Key key{to_value<Value>(groups_->leaves()[std::countr_zero(highest)]),
            group == highest ? nullptr : &of(group ^ highest)};
    if (const auto known = sets_.find(key); known != sets_.end()) return known->second;
    const auto values = group == highest ? std::span<const Value>(&key.highest, 1) : gather(group);
    charge(values.size() * Set::bytes_each);
    return sets_.try_emplace(key, values, &arena_).first->second;
  }

  /// The group's values, with nearly all repeats removed. A repeat that stays costs only time.
  std::span<const Value> gather(Group group) {
    // Build the smaller sets first, since building them uses the same buffers.
    const std::span<const Split> splits = groups_->splits(group);
    std::uint64_t pairs = 0;
    for (const auto [small, large] : splits) {
      pairs += std::uint64_t{of(small).all().size()} * of(large).all().size();
    }
    const std::uint64_t slots = std::min(std::bit_ceil(4 * pairs), most_remembered);
    const int shift = 64 - std::countr_zero(slots);
    Value* const recent = with_room(recent_, slots);
    Value* const first = with_room(results_, most_results_of_a_pair * pairs + 1);
    Value* last = first;
    *last++ = difference(of(splits[0].small).all()[0], of(splits[0].large).all()[0]);
    std::fill_n(recent, slots, *first);
    const Operators operators = operators_;
    const auto keep_if_new = [&](const Value& result) {
      *last = result;
      last += std::exchange(recent[hash_of(result) >> shift], result) != result ? 1 : 0;
    };
    for (const auto [small, large] : splits) {
      const std::span<const Value> xs = of(large).all();
      for (const Value& y : of(small).all()) {
        pace(xs.size());
        for (const Value& x : xs) for_each_result(x, y, operators, keep_if_new);
      }
    }
    return {first, last};
  }

  Value* with_room(Buffer& buffer, std::uint64_t count) {
    if (buffer.size() < count) {
      charge((count - buffer.size()) * sizeof(Value));
      buffer = Buffer(large_pages());
      buffer.resize(count);
    }
    return buffer.data();
  }

  void charge(std::uint64_t bytes) {
    watch_->charge(bytes);
    bytes_ += bytes;
  }

  void pace(std::size_t pairs) {
    unchecked_pairs_ += pairs;
    if (unchecked_pairs_ < Set::pairs_between_checks) return;
    unchecked_pairs_ = 0;
    watch_->check();
  }

  Operators operators_;
  std::pmr::monotonic_buffer_resource arena_{std::size_t{1} << 15U, large_pages()};
  std::pmr::unordered_map<Key, Set, Hash> sets_{64, &arena_};
  Buffer results_{large_pages()};
  Buffer recent_{large_pages()};
  std::uint64_t bytes_ = 0;
  std::size_t unchecked_pairs_ = 0;

  const Groups* groups_ = nullptr;
  Watch* watch_ = nullptr;
  std::vector<const Set*> of_group_;
};

}  // namespace make24
