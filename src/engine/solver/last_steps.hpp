#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

#include "engine/puzzle/arena.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/groups.hpp"
#include "engine/solver/join.hpp"
#include "engine/solver/watch.hpp"

namespace make24 {

/// What a chain's last step is: + or -, or else × or ÷. A number has no step.
enum class Shape : std::uint8_t { sum, product, number };

/// The shape of a chain's parts, unless they are numbers.
constexpr Shape shape_of_parts(Shape chain) {
  return chain == Shape::sum ? Shape::product : Shape::sum;
}

/// Finds candidate last steps ("leads") by which a group may make a residue. For each split, it
/// undoes each kind of step with each value of the small side, and asks a filter whether the large
/// side can make the result. Leads may be false; a side too large for a filter passes everything.
///
/// A product worth zero is found only as a zero times one number after another. That loses no
/// solution and no idea: whatever a zero is multiplied or divided by, its numbers can be multiplied
/// on one by one, or added where they are zeros themselves.
class LastSteps {
 public:
  /// The numbers must all have residues.
  LastSteps(const Groups& groups, Modulus modulus, Watch& watch);

  /// Larger filters save searches through their groups' splits, but cost more to build.
  static std::size_t largest_filtered(std::size_t cards) {
    return cards <= 4 ? cards / 2 : cards / 2 + 1;
  }

  /// The numbers, one of which a chain's single part must hold: normally just the lowest card. For
  /// a product that must be whole or zero, any card, since the rest might otherwise not qualify.
  Group singles_of(Group group, Shape shape, bool is_zero) const {
    const bool any_order =
        shape == Shape::product && (forbids_fractions(groups_.rules()) || is_zero);
    return any_order ? group : group & -group;
  }

  /// False only if the group has no such step. Much quicker than `find`.
  bool may_find(Group group, Residue residue, Shape shape) const {
    const Table& table = tables_[group];
    const std::uint32_t start = table.by_shape[std::to_underlying(shape)];
    return (Filter::bits(residue) & ~words_[start + (residue & table.mask)]) == 0;
  }

  /// Appends the leads, in order and each once.
  void find(Group group, Residue residue, Shape shape, std::vector<Lead>& leads) {
    const std::size_t first = leads.size();
    if (shape == Shape::sum) {
      lanes_.find_sums(modulus_, probes_of(group, shape), residue, leads);
    } else if (residue == 0) {
      find_zero_products(group, leads);
    } else {
      if (!ways_.product) return;
      const Residue inverse = ways_.quotient ? modulus_.inverse(residue) : 0;
      lanes_.find_products(modulus_, probes_of(group, shape), residue, inverse, leads);
    }
    if (leads.size() > first + 1) sort_leads(leads, first);
  }

  /// `find` for a group of two numbers, in scalar code.
  template <class Take>
  void for_each_way(Split pair, Residue residue, Shape shape, const Take& take) const {
    const ResidueList& large = tables_[pair.large].list;
    const ResidueList& small = tables_[pair.small].list;
    const Residue x = large.size == 0 ? 0 : *large.values;
    const Residue y = small.size == 0 ? 0 : *small.values;
    const auto makes = [&](Residue result) { return modulus_.unsigned_form(result) == residue; };
    if (shape == Shape::sum) return take(Way::sum);
    if (!ways_.product) return;
    if ((x != 0 || y != 0) && makes(modulus_.times(x, y))) take(Way::product);
    if (x == 0 || y == 0 || !ways_.quotient) return;
    if (makes(modulus_.times(x, *small.inverses))) take(Way::quotient);
    if (makes(modulus_.times(y, *large.inverses))) take(Way::inverse_quotient);
  }

 private:
  struct Table {
    ResidueList list;
    const std::uint8_t* shapes = nullptr;  // For each value, a bit for each shape that it may have.
    std::array<std::span<const ProbeBlock>, 2> probes;  // By shape.
    // Where its filters start: that of all values, and those of each shape.
    std::uint32_t any_shape = ProbeBlock::passes_all;
    std::array<std::uint32_t, 2> by_shape{};
    std::uint32_t mask = 0;
    bool has_zero = false;

    std::size_t count() const { return list.size + (has_zero ? 1 : 0); }
  };

  struct Store;

  std::shared_ptr<Store> choose_store() const;
  void fetch_tables(std::size_t size, bool listed);
  void build_tables(std::span<const Group> groups, bool listed);
  const std::uint8_t* shapes_of(Group group);
  std::size_t most_results(Group group) const;
  Residue* fill_filters(Group group, Residue* out);
  std::span<const ProbeBlock> lay_out_probes(Group group, Shape shape);
  void find_zero_products(Group group, std::vector<Lead>& leads);
  static void sort_leads(std::vector<Lead>& leads, std::size_t first);

  Probes probes_of(Group group, Shape shape) {
    auto& blocks = tables_[group].probes[std::to_underlying(shape)];
    if (blocks.empty()) blocks = lay_out_probes(group, shape);
    return {blocks, words_.data()};
  }
  Filter filter_at(std::uint32_t start, const Table& table) { return {&words_[start], table.mask}; }

  const Groups& groups_;
  Modulus modulus_;
  Watch& watch_;
  Ways ways_;
  ListingLanes lanes_ = listing_lanes();
  Arena arena_;
  std::span<Table> tables_;  // By group.
  std::shared_ptr<Store> store_;
  std::pmr::vector<std::uint32_t>& words_;  // The store's.
};

}  // namespace make24
