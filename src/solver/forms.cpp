#include "solver/forms.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <utility>

namespace make24 {
namespace {

using Kind = Idea::Kind;

/// A chain seen as one part and the rest.
struct Growth {
  const Node& single;
  const Node& rest;
  bool single_inverse;
  bool rest_inverse;
};

Growth growth_of(const Derivation& step) {
  const bool inverts = step.op == Operator::subtract || step.op == Operator::divide;
  if (step.single_on_left) return {*step.left, *step.right, false, inverts};
  return {*step.right, *step.left, inverts, false};
}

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
      places_(128, &watch),
      list_(&watch) {
  list_.reserve(64);
}

/// What a rest can be in a chain: more of the chain, or else its one other part.
inline Forms::List Forms::rests_of(const Node& chain, const Node& rest) {
  const Lists& lists = lists_[rest.index];
  if (rest.shape == chain.shape) return lists.open.empty() ? open_chains(rest) : lists.open;
  return lists.closed.empty() ? as_part(rest) : lists.closed;
}

/// Makes the lists that `build_chains` reads, since only one list can be made at a time.
void Forms::prepare(const Node& node) {
  for (const Derivation* step = node.derivations; step != nullptr; step = step->next) {
    rests_of(node, *step->left);
    rests_of(node, *step->right);
  }
}

template <class Take>
void Forms::build_chains(const Node& node, const Take& take) {
  const Kind kind = node.shape == Shape::sum ? Kind::sum : Kind::product;
  const auto grow = [&](const Growth& growth, const Form& rest, std::span<const Part> rest_parts) {
    for (const Form& single : lists_[growth.single.index].closed) {
      std::array<Part, max_cards> all;
      std::size_t count = 0;
      for (const auto [idea, inverse] : rest_parts) {
        all[count++] = {idea, inverse != growth.rest_inverse};
      }
      all[count++] = {single.idea, growth.single_inverse};
      take(formula_of(growth, kind, single, rest), single.cost + rest.cost, kind,
           std::span(all).first(count));
    }
  };
  for (const Derivation* step = node.derivations; step != nullptr; step = step->next) {
    const Growth growth = growth_of(*step);
    for (const Form& rest : rests_of(node, growth.rest)) {
      if (growth.rest.shape != node.shape) {
        grow(growth, rest, {{Part{rest.idea}}});
        continue;
      }
      // a/(b/c) is found as a*(c/b), or under whole steps as (a*c)/b.
      const bool repeats = kind == Kind::product && growth.rest_inverse &&
                           std::ranges::any_of(rest.idea->parts, &Part::inverse);
      if (!repeats) grow(growth, rest, rest.idea->parts);
      if (kind == Kind::sum && growth.rest.value.is_zero()) {
        // Terms that come to zero can be taken away as well as added.
        grow({growth.single, growth.rest, false, true}, rest, rest.idea->parts);
      }
    }
  }
}

/// For chains that are closed at once. Many reduce to an idea that is known, and need never be
/// kept.
template <class Take>
void Forms::build_drafts(const Node& node, const Take& take) {
  build_chains(node, [&](Formula formula, std::uint32_t cost, Kind kind, std::span<Part> parts) {
    const Idea chain = IdeaPool::draft(kind, parts, node.value);
    take(Form{formula, &chain, cost});
  });
}

Form Forms::closed(Form chain) {
  const Idea& whole = *chain.idea;
  const auto inverses = std::ranges::count_if(whole.parts, &Part::inverse);
  chain.cost +=
      whole.kind == Kind::sum
          ? inverses * Cost::subtraction
          : inverses * Cost::division + (whole.parts.size() - 1 - inverses) * Cost::multiplication;
  if (!whole.value->is_whole()) chain.cost += Cost::fraction;
  chain.idea = &ideas_.reduce(whole);
  return chain;
}

void Forms::offer(const Form& form) {
  if (++offers_ % 4096 == 0) {
    // The second half of a listing makes about one list for each node.
    watch_.advance(0.5 + std::min(0.45, 0.45 * list_number_ / static_cast<double>(lists_.size())));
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
  Form* kept = std::pmr::polymorphic_allocator<Form>(&arena_).allocate(list_.size());
  std::uninitialized_copy_n(list_.data(), list_.size(), kept);
  const List list(kept, list_.size());
  list_.clear();
  ++list_number_;
  return list;
}

/// The node's chains, which may yet take more parts.
Forms::List Forms::open_chains(const Node& node) {
  prepare(node);
  build_chains(node, [&](Formula formula, std::uint32_t cost, Kind kind, std::span<Part> parts) {
    offer({formula, &ideas_.chain(kind, parts, node.value), cost});
  });
  return lists_[node.index].open = finish_list();
}

/// The node as one part of a chain: a number, or a closed chain of the other kind.
Forms::List Forms::as_part(const Node& node) {
  // Unless the target is zero, everything worth zero is dropped in the end, so one form will do.
  const bool dropped = node.value.is_zero() && !groups_.leaves().back().is_zero();
  const auto close = [&](const Form& chain) {
    Form part = closed(chain);
    if (node.shape == Shape::sum) part.cost += Cost::bracket;
    if (dropped) part.idea = &ideas_.number(node.value);
    offer(part);
  };
  if (node.derivations == nullptr) {
    const auto leaf = static_cast<std::uint8_t>(std::countr_zero(node.group));
    offer({Formula::of_number(leaf), &ideas_.number(node.value)});
  } else if (const List chains = lists_[node.index].open; !chains.empty()) {
    std::ranges::for_each(chains, close);
  } else {
    prepare(node);
    build_drafts(node, close);
  }
  return lists_[node.index].closed = finish_list();
}

std::pmr::vector<Form> Forms::solutions(std::span<const Node* const> roots) {
  for (const Node* root : roots) prepare(*root);
  for (const Node* root : roots) {
    build_drafts(*root, [&](const Form& chain) { offer(closed(chain)); });
  }
  ++list_number_;
  return std::exchange(list_, std::pmr::vector<Form>(&watch_));
}

}  // namespace make24
