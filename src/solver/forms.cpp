#include "solver/forms.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

namespace make24 {
namespace {

using Kind = Idea::Kind;

Kind other_than(Kind kind) { return kind == Kind::sum ? Kind::product : Kind::sum; }
std::size_t index_of(Kind kind) { return kind == Kind::sum ? 0 : 1; }

/// A chain seen as one part and the rest.
struct Growth {
  const Node& single;
  const Node& rest;
  bool single_inverse;
  bool rest_inverse;
};

Formula formula_of(const Growth& growth, Kind kind, const Form& single, const Form& rest) {
  const Operator direct = kind == Kind::sum ? Operator::add : Operator::multiply;
  const Operator inverse = kind == Kind::sum ? Operator::subtract : Operator::divide;
  if (growth.single_inverse) return {&rest.formula, &single.formula, inverse};
  return {&single.formula, &rest.formula, growth.rest_inverse ? inverse : direct};
}

}  // namespace

Forms::Forms(const Groups& groups, std::size_t node_count, Watch& watch)
    : groups_(groups),
      watch_(watch),
      ideas_(&watch),
      arena_(std::size_t{1} << 13U, &watch),
      lists_(node_count, &watch),
      places_(256, &watch),
      list_(&watch) {
  list_.reserve(64);
}

/// The node's chains of this kind, which may yet take more parts.
inline Forms::List Forms::open_chains(const Node& node, Kind kind) {
  List& list = lists_[node.index].open[index_of(kind)];
  return list.data() != nullptr ? list : list = list_open_chains(node, kind);
}

/// The node as one part of a chain of this kind: a number, or a closed chain of the other kind.
inline Forms::List Forms::parts(const Node& node, Kind kind) {
  List& list = lists_[node.index].parts[index_of(kind)];
  return list.data() != nullptr ? list : list = list_parts(node, kind);
}

template <class Visit>
void Forms::for_each_growth(const Node& node, Kind kind, const Visit& visit) const {
  // Without its lowest card's factor, a product may be a fraction, or not be zero. Any factor may
  // then be the single one, and repeats are dropped afterwards.
  const bool any_order =
      kind == Kind::product && (groups_.rules().whole_steps || node.value.is_zero());
  const Group lowest = any_order ? node.group : node.group & -node.group;
  for (const Derivation* step = node.derivations; step != nullptr; step = step->next) {
    if (is_additive(step->op) != (kind == Kind::sum)) continue;
    const bool inverts = step->op == Operator::subtract || step->op == Operator::divide;
    if ((step->left->group & lowest) != 0) visit(Growth{*step->left, *step->right, false, inverts});
    if ((step->right->group & lowest) != 0)
      visit(Growth{*step->right, *step->left, inverts, false});
  }
}

/// Makes the lists that `build_chains` reads, since only one list can be made at a time.
void Forms::prepare(const Node& node, Kind kind) {
  for_each_growth(node, kind, [&](const Growth& growth) {
    if (parts(growth.single, kind).empty()) return;
    parts(growth.rest, kind);
    open_chains(growth.rest, kind);
  });
}

template <class Take>
void Forms::build_chains(const Node& node, Kind kind, const Take& take) {
  const auto grow = [&](const Growth& growth, const Form& rest, std::span<const Part> rest_parts) {
    for (const Form& single : parts(growth.single, kind)) {
      std::array<Part, max_cards> all;
      std::size_t count = 0;
      for (const auto [idea, inverse] : rest_parts) {
        all[count++] = {idea, inverse != growth.rest_inverse};
      }
      all[count++] = {single.idea, growth.single_inverse};
      take(Form{formula_of(growth, kind, single, rest),
                &ideas_.chain(kind, std::span(all).first(count), node.value),
                single.cost + rest.cost});
    }
  };
  for_each_growth(node, kind, [&](const Growth& growth) {
    if (parts(growth.single, kind).empty()) return;
    for (const Form& rest : parts(growth.rest, kind)) grow(growth, rest, {{Part{rest.idea}}});
    for (const Form& rest : open_chains(growth.rest, kind)) {
      // a/(b/c) is found as a*(c/b), or under whole steps as (a*c)/b.
      const bool repeats = kind == Kind::product && growth.rest_inverse &&
                           std::ranges::any_of(rest.idea->parts, &Part::inverse);
      if (!repeats) grow(growth, rest, rest.idea->parts);
      if (kind == Kind::sum && growth.rest.value.is_zero()) {
        // Terms that come to zero can be taken away as well as added.
        grow({growth.single, growth.rest, false, true}, rest, rest.idea->parts);
      }
    }
  });
}

Form Forms::closed(Form chain) {
  const Idea& whole = *chain.idea;
  const auto inverses = std::ranges::count_if(whole.parts, &Part::inverse);
  chain.cost += whole.kind == Kind::sum
                    ? inverses * Cost::subtraction
                    : inverses * Cost::division + (whole.parts.size() - 1) * Cost::factor;
  if (!whole.value->is_whole()) chain.cost += Cost::fraction;
  chain.idea = &ideas_.reduce(whole);
  return chain;
}

void Forms::offer(const Form& form) {
  if (++offers_ % 4096 == 0) {
    // The second half of a listing makes up to about two lists for each node.
    watch_.advance(0.5 + std::min(0.45, 0.25 * list_number_ / static_cast<double>(lists_.size())));
    watch_.check();
  }
  if (places_.size() < ideas_.size()) places_.resize(2 * ideas_.size());
  Place& place = places_[form.idea->index];
  if (place.list != list_number_) {
    place = {list_number_, static_cast<std::uint32_t>(list_.size())};
    list_.push_back(form);
  } else if (form.cost < list_[place.index].cost) {
    list_[place.index] = form;
  }
}

Forms::List Forms::finish_list() {
  static constexpr Form none;
  if (list_.empty()) return {&none, 0};
  Form* kept = std::pmr::polymorphic_allocator<Form>(&arena_).allocate(list_.size());
  const List list(kept, std::uninitialized_copy(list_.begin(), list_.end(), kept));
  list_.clear();
  ++list_number_;
  return list;
}

Forms::List Forms::list_open_chains(const Node& node, Kind kind) {
  prepare(node, kind);
  build_chains(node, kind, [&](const Form& chain) { offer(chain); });
  return finish_list();
}

Forms::List Forms::list_parts(const Node& node, Kind kind) {
  const List chains = open_chains(node, other_than(kind));
  if (node.derivations == nullptr) {
    const auto leaf = static_cast<std::uint8_t>(std::countr_zero(node.group));
    offer({{.number = leaf}, &ideas_.number(node.value)});
  }
  // Unless the target is zero, everything worth zero is dropped in the end, so one form will do.
  const bool dropped = node.value.is_zero() && !groups_.leaves().back().is_zero();
  for (const Form& chain : chains) {
    Form part = closed(chain);
    if (kind == Kind::product) part.cost += Cost::bracket;
    if (dropped) part.idea = &ideas_.number(node.value);
    offer(part);
  }
  return finish_list();
}

std::pmr::vector<Form> Forms::solutions(std::span<const Node* const> roots) {
  for (const Node* root : roots) {
    for (const Kind kind : {Kind::sum, Kind::product}) prepare(*root, kind);
  }
  for (const Node* root : roots) {
    for (const Kind kind : {Kind::sum, Kind::product}) {
      build_chains(*root, kind, [&](const Form& chain) { offer(closed(chain)); });
    }
  }
  ++list_number_;
  return std::exchange(list_, std::pmr::vector<Form>(&watch_));
}

}  // namespace make24
