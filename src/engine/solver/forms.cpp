#include "engine/solver/forms.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/distinct.hpp"
#include "engine/solver/parallel.hpp"

namespace make24 {
namespace {

using Kind = Idea::Kind;

/// A chain that may yet take more operands. Those that are added or multiplied come first.
struct OpenChain {
  const Form* const* first_operand = nullptr;
  std::uint32_t cost = 0;  ///< Of the operands alone.
  std::uint8_t size = 0;
  std::uint8_t direct = 0;

  std::span<const Form* const> operands() const { return {first_operand, size}; }
};

/// A reusable, unreduced Idea for a node, which `of` points at one chain's operands at a time.
class Draft {
 public:
  explicit Draft(const ChainNode& node)
      : idea_(node.shape == Shape::sum ? Kind::sum : Kind::product, node.value) {}

  const Idea& of(const OpenChain& chain) {
    for (std::size_t at = 0; at < chain.size; ++at) parts_[at] = chain.operands()[at]->idea;
    idea_.first_part = parts_.data();
    idea_.size = chain.size;
    idea_.direct = chain.direct;
    return idea_;
  }

 private:
  Idea idea_;
  std::array<const Idea*, max_cards> parts_;
};

/// Calls `take` with the rest plus each single form, which goes first, or last if it is inverse.
template <class Take>
[[gnu::always_inline]] inline void add_singles(const OpenChain& rest, bool rest_inverse,
                                               std::span<const Form> singles, bool single_inverse,
                                               const Take& take) {
  std::array<const Form*, max_cards> operands;
  const std::size_t start = single_inverse ? 0 : 1;
  for (std::size_t at = 0, from = rest_inverse ? rest.direct : 0; at < rest.size; ++at, ++from) {
    operands[start + at] = rest.operands()[from < rest.size ? from : from - rest.size];
  }
  OpenChain chain{operands.data()};
  chain.size = rest.size + 1;
  chain.direct = start + (rest_inverse ? rest.size - rest.direct : rest.direct);
  for (const Form& single : singles) {
    operands[single_inverse ? rest.size : 0] = &single;
    chain.cost = rest.cost + single.cost;
    take(chain);
  }
}

inline Wording wording_of(const OpenChain& chain, Shape shape, bool bracketed) {
  const std::uint8_t sign = shape == Shape::sum ? Wording::plus : Wording::times;
  Wording wording = chain.operands().front()->wording;
  for (std::size_t at = 1; at < chain.size; ++at) {
    wording = wording.then(sign + (at < chain.direct ? 0 : 1), chain.operands()[at]->wording);
  }
  return bracketed ? wording.in_brackets() : wording;
}

Signs signs_of(const OpenChain& chain, Shape shape) {
  Signs signs = chain.operands().front()->signs;
  for (std::size_t at = 1; at < chain.size; ++at) {
    const Operator term = at < chain.direct ? Operator::add : Operator::subtract;
    signs = signs_after(signs, shape == Shape::sum ? term : Operator::multiply,
                        chain.operands()[at]->signs);
  }
  return signs;
}

/// One of the growths of a root, or a root that is a number.
struct Ending {
  const ChainNode* root;
  const Growth* growth;
};

}  // namespace

struct Forms::Lists {
  std::span<const OpenChain> open;
  std::span<const Form> closed;
  bool wants_open = false;
  bool wants_closed = false;
  bool closes_open = false;  ///< Otherwise the closed forms come straight from the growths.
};

/// Makes one list at a time, on one thread. The lists live as long as it does.
class Forms::Maker {
 public:
  explicit Maker(Forms& forms)
      : forms_(forms),
        is_signed_(forms.groups_.is_signed()),
        target_signs_(signs_for(forms.groups_.rules().target)),
        arena_(&forms.watch_),
        ideas_(arena_),
        open_(&forms.watch_),
        closed_(&forms.watch_) {}

  void make_lists(const ChainNode& node) {
    Lists& lists = forms_.lists_[node.index];
    if (lists.wants_open) lists.open = open_chains(node);
    if (!lists.wants_closed) return;
    if (node.shape == Shape::number) {
      lists.closed = {&arena_.make(form_of_number(node, 0)), 1};
      return;
    }

    closed_.clear();
    Closing closing(node, node.shape == Shape::sum ? Cost::bracket : 0, true);
    // Unless the target is zero, everything worth zero is dropped in the end, so one form will do.
    if (node.value.is_zero() && forms_.groups_.rules().target != 0) {
      closing.only_idea = &ideas_.number(node.value);
    }
    if (lists.closes_open) {
      for (const OpenChain& chain : lists.open) close(chain, closing);
    } else {
      for (const Growth* growth = node.growths; growth != nullptr; growth = growth->next) {
        close_all(*growth, closing);
      }
    }
    lists.closed = arena_.copy(closed_.items());
  }

  /// The result lasts until the next list is begun.
  std::span<const Form> solutions(std::span<const Ending> endings) {
    closed_.clear();
    for (const auto [root, growth] : endings) {
      const bool counts_cards = may_leave_cards(forms_.groups_.rules());
      const std::uint32_t cost = counts_cards ? std::popcount(root->group) * Cost::card : 0;
      if (growth == nullptr) {
        Form form = form_of_number(*root, cost);
        if ((std::exchange(form.signs, either) & target_signs_) != 0) offer(form);
      } else {
        Closing closing(*root, cost, false);
        close_all(*growth, closing);
      }
    }
    return closed_.items();
  }

  std::span<const Form> keep(std::span<const Form> list) { return arena_.copy(list); }

  std::span<const Form> merge(std::span<const std::span<const Form>> lists) {
    closed_.clear();
    for (const std::span<const Form> list : lists) {
      forms_.watch_.check();
      for (const Form& form : list) offer(form);
    }
    return closed_.items();
  }

 private:
  /// What all the closed forms of a node have in common.
  struct Closing {
    Closing(const ChainNode& of_node, std::uint32_t extra_cost, bool as_part)
        : node(of_node),
          draft(of_node),
          cost(extra_cost + (of_node.value.is_whole() ? 0 : Cost::fraction)),
          is_part(as_part) {}

    const ChainNode& node;
    Draft draft;
    std::uint32_t cost;
    bool is_part;
    const Idea* only_idea = nullptr;
  };

  template <class Take>
  void for_each_chain(const ChainNode& node, const Growth& growth, const Take& take) {
    const std::span<const Form> singles = forms_.lists_[growth.single->index].closed;
    const Lists& rests = forms_.lists_[growth.rest->index];
    const bool single_inverse = growth.inverts && !growth.single_on_left;
    const bool rest_inverse = growth.inverts && growth.single_on_left;
    if (growth.rest->shape != node.shape) {
      for (const Form& rest : rests.closed) {
        const Form* const operand = &rest;
        add_singles({&operand, rest.cost, 1, 1}, rest_inverse, singles, single_inverse, take);
      }
      return;
    }
    const bool cancels = node.shape == Shape::sum && growth.rest->value.is_zero();
    for (const OpenChain& rest : rests.open) {
      // a/(b/c) is found as a*(c/b), or under whole steps as (a*c)/b.
      const bool repeats = node.shape == Shape::product && rest_inverse && rest.direct < rest.size;
      if (!repeats) add_singles(rest, rest_inverse, singles, single_inverse, take);
      // Terms that come to zero can be taken away as well as added.
      if (cancels) add_singles(rest, true, singles, false, take);
    }
  }

  std::span<const OpenChain> open_chains(const ChainNode& node) {
    open_.clear();
    Draft draft(node);
    Draft earlier_draft(node);
    const auto offer_open = [&](OpenChain chain) __attribute__((flatten)) {
      pace();
      const Arena::Mark mark = arena_.mark();
      chain.first_operand = arena_.copy(chain.operands()).data();
      const Idea& idea = draft.of(chain);
      const auto is_same = [&](const OpenChain& other) {
        return have_same_parts(idea, earlier_draft.of(other)) &&
               (!is_signed_ || signs_of(chain, node.shape) == signs_of(other, node.shape));
      };
      const auto [earlier, is_new] = open_.find_or_add(chain, hash_of_parts(idea), is_same);
      if (is_new) return;
      if (chain.cost < earlier->cost ||
          (chain.cost == earlier->cost && wording_of(chain, node.shape, false).signs() <
                                              wording_of(*earlier, node.shape, false).signs())) {
        *earlier = chain;
      } else {
        arena_.rewind(mark);
      }
    };
    for (const Growth* growth = node.growths; growth != nullptr; growth = growth->next) {
      for_each_chain(node, *growth, offer_open);
    }
    return arena_.copy(open_.items());
  }

  void close_all(const Growth& growth, Closing& closing) {
    for_each_chain(closing.node, growth, [&](const OpenChain& chain) { close(chain, closing); });
  }

  [[gnu::flatten]] void close(const OpenChain& chain, Closing& closing) {
    pace();
    const Shape shape = closing.node.shape;
    Signs signs = is_signed_ ? signs_of(chain, shape) : positive;
    // A whole answer needs the target's sign, and is then like any other form of its idea.
    if (!closing.is_part && (std::exchange(signs, either) & target_signs_) == 0) return;
    const std::uint32_t inverses = chain.size - chain.direct;
    const std::uint32_t steps =
        shape == Shape::sum ? inverses * Cost::subtraction
                            : inverses * Cost::division + (chain.direct - 1) * Cost::multiplication;
    const Arena::Mark mark = arena_.mark();
    const Idea* idea = closing.only_idea;
    if (idea == nullptr) idea = &ideas_.reduce(closing.draft.of(chain));
    const std::uint32_t cost = chain.cost + closing.cost + steps;
    const auto wording = [&] {
      return wording_of(chain, shape, closing.is_part && shape == Shape::sum);
    };
    if (!offer(*idea, signs, cost, wording)) arena_.rewind(mark);
  }

  Form form_of_number(const ChainNode& leaf, std::uint32_t cost) {
    const Signs sign = sign_of((forms_.groups_.negatives() & leaf.group) != 0);
    return {Wording(std::countr_zero(leaf.group)), sign, cost, &ideas_.number(leaf.value)};
  }

  /// Keeps the form if it is the cheapest of its idea so far, calling `wording` only when needed.
  /// Returns false if the idea was already listed, in which case the caller may free this copy.
  bool offer(const Idea& idea, Signs signs, std::uint32_t cost, const auto& wording) {
    const auto is_same = [&](const Form& other) {
      return other.signs == signs && *other.idea == idea;
    };
    const auto [kept, is_new] = closed_.find_or_add({{}, signs, cost, &idea}, idea.hash, is_same);
    if (kept->cost < cost) return false;
    if (const Form form{wording(), signs, cost, kept->idea}; is_new || form < *kept) *kept = form;
    return is_new;
  }

  void offer(const Form& form) {
    offer(*form.idea, form.signs, form.cost, [&] { return form.wording; });
  }

  void pace() {
    if (++offers_ % 4096 == 0) forms_.watch_.check();
  }

  Forms& forms_;
  bool is_signed_;
  Signs target_signs_;
  Arena arena_;
  IdeaMaker ideas_;
  Distinct<OpenChain> open_;
  Distinct<Form> closed_;
  std::uint32_t offers_ = 0;
};

Forms::Forms(const Groups& groups, const Chains& chains, std::span<const ChainNode* const> roots,
             unsigned threads, Watch& watch)
    : groups_(groups), watch_(watch), lists_(chains.size(), &watch), wanted_(&watch) {
  wanted_.reserve(chains.size());
  for (const ChainNode* root : roots) plan(*root);
  while (makers_.size() < threads) makers_.push_back(std::make_unique<Maker>(*this));
  make_lists();
  make_solutions(roots);
}

Forms::~Forms() = default;

/// Notes the lists that the chain is made from, and those that they are made from.
void Forms::plan(const ChainNode& chain) {
  const auto want = [&](const ChainNode& side) __attribute__((always_inline)) {
    Lists& lists = lists_[side.index];
    const bool is_planned = lists.wants_open || lists.wants_closed;
    const bool open = side.shape == chain.shape;
    lists.wants_open |= open;
    lists.wants_closed |= !open;
    if (is_planned) return;
    lists.closes_open = open;
    if (side.growths != nullptr) plan(side);
    wanted_.push_back(&side);
  };
  for (const Growth* growth = chain.growths; growth != nullptr; growth = growth->next) {
    const std::array sides{growth->rest, growth->single};
    want(*sides[growth->single_on_left ? 1 : 0]);
    want(*sides[growth->single_on_left ? 0 : 1]);
  }
}

void Forms::make_lists() {
  const auto report = [&](std::size_t done) {
    watch_.advance(0.4 + 0.3 * static_cast<double>(done) / static_cast<double>(wanted_.size()));
  };
  if (makers_.size() == 1) {
    for (std::size_t at = 0; at < wanted_.size(); ++at) {
      if (at % 256 == 255) report(at);
      makers_.front()->make_lists(*wanted_[at]);
    }
    return;
  }
  // The nodes of one size need only smaller ones.
  std::pmr::vector<const ChainNode*> level(&watch_);
  for (std::size_t size = 1, done = 0; done < wanted_.size(); ++size, done += level.size()) {
    report(done);
    level.clear();
    for (const ChainNode* node : wanted_) {
      if (groups_.size_of(node->group) == size) level.push_back(node);
    }
    share_out(level.size(), makers_.size(), [&](std::size_t thread, Share share) {
      for (std::size_t at = share.begin; at < share.end; ++at)
        makers_[thread]->make_lists(*level[at]);
    });
  }
}

void Forms::make_solutions(std::span<const ChainNode* const> roots) {
  std::pmr::vector<Ending> endings(&watch_);
  endings.reserve(64);
  for (const ChainNode* root : roots) {
    if (root->shape == Shape::number) endings.push_back({root, nullptr});
    for (const Growth* growth = root->growths; growth != nullptr; growth = growth->next) {
      endings.push_back({root, growth});
    }
  }
  if (makers_.size() == 1) {
    solutions_ = makers_.front()->solutions(endings);
    return;
  }
  std::vector<std::span<const Form>> lists(count_shares(endings.size(), makers_.size()));
  share_out(endings.size(), makers_.size(), [&](std::size_t thread, Share share) {
    watch_.advance(0.7 +
                   0.2 * static_cast<double>(share.number) / static_cast<double>(lists.size()));
    Maker& maker = *makers_[thread];
    lists[share.number] = maker.keep(
        maker.solutions(std::span(endings).subspan(share.begin, share.end - share.begin)));
  });
  solutions_ = makers_.front()->merge(lists);
}

}  // namespace make24
