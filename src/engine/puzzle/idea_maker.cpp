#include "engine/puzzle/idea_maker.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <utility>

#include "make24/puzzle.hpp"

namespace make24 {
namespace {

using Kind = Idea::Kind;
using Worth = Idea::Worth;
using Wrapped = Idea::Wrapped;

/// Which of a chain's parts are meant, a bit for each.
using Choice = std::uint32_t;

const Fraction& neutral(Kind kind) {
  static const Fraction zero = 0;
  static const Fraction one = 1;
  return kind == Kind::sum ? zero : one;
}

bool is_neutral(const Idea& idea, Kind kind) {
  return idea.worth == (kind == Kind::sum ? Worth::zero : Worth::one);
}

std::size_t count_numbers(const Idea& idea) {
  std::size_t count = idea.kind == Kind::number ? 1 : 0;
  for (const Idea* part : idea.parts()) count += count_numbers(*part);
  return count;
}

/// Breaks a tie in a way that does not depend on the order of writing.
const Idea* plainer(const Idea* first, const Idea* second) {
  if (first == nullptr || *first == *second) return second;
  const auto order = count_numbers(*first) <=> count_numbers(*second);
  if (std::is_neq(order)) return std::is_lt(order) ? first : second;
  return spell(*first) < spell(*second) ? first : second;
}

/// Equal fractions have equal cross products, also modulo 2^32, and 0/0 matches everything; so
/// where these differ, the exact values need not be compared.
bool may_equal(Wrapped one, Wrapped other) {
  return one.top * other.bottom == other.top * one.bottom;
}

/// Finds the smallest choices of parts, none empty, that are worth as much as their whole chain.
/// Either such a choice or what it leaves out holds at most half of the parts.
class SmallestChoices {
 public:
  explicit SmallestChoices(const Idea& chain)
      : chain_(chain), neutral_{chain.kind == Kind::sum ? 0U : 1U, 1} {
    extend(neutral_, 0, 1);
  }

  /// Empty if every part is needed.
  std::span<const Choice> found() const { return {found_.data(), count_}; }

 private:
  Wrapped joined(Wrapped value, std::size_t part) const {
    auto [top, bottom] = chain_.parts()[part]->wrapped;
    const bool inverse = chain_.is_inverse(part);
    if (chain_.kind == Kind::sum) {
      return {value.top * bottom + (inverse ? -top : top) * value.bottom, value.bottom * bottom};
    }
    return {value.top * (inverse ? bottom : top), value.bottom * (inverse ? top : bottom)};
  }

  [[gnu::noinline]] Fraction value_of(Choice choice) const {
    Fraction value = neutral(chain_.kind);
    for (; choice != 0; choice &= choice - 1) {
      const std::size_t at = std::countr_zero(choice);
      const Fraction& part = *chain_.parts()[at]->value;
      if (chain_.kind == Kind::sum) {
        value = chain_.is_inverse(at) ? value - part : value + part;
      } else {
        value = chain_.is_inverse(at) ? value / part : value * part;
      }
    }
    return value;
  }

  /// Tries the choices of `size` parts that add a later part to `earlier`.
  void extend(Wrapped earlier_value, Choice earlier, std::size_t size) {
    for (std::size_t next = std::bit_width(earlier); next < chain_.size; ++next) {
      const Wrapped value = joined(earlier_value, next);
      const Choice choice = earlier | 1U << next;
      if (may_equal(value, chain_.wrapped) && value_of(choice) == *chain_.value) {
        offer(choice, size);
      }
      if (may_equal(value, neutral_) && value_of(choice) == neutral(chain_.kind)) {
        offer(choice ^ ((1U << chain_.size) - 1), chain_.size - size);
      }
      if (2 * (size + 1) <= chain_.size) extend(value, choice, size + 1);
    }
  }

  void offer(Choice choice, std::size_t size) {
    if (size == 0 || size > smallest_) return;
    if (size < std::exchange(smallest_, size)) count_ = 0;
    if (std::ranges::find(found(), choice) == found().end()) found_.at(count_++) = choice;
  }

  const Idea& chain_;
  Wrapped neutral_;
  std::size_t smallest_ = max_cards;
  std::size_t count_ = 0;
  std::array<Choice, 252> found_;  // The ways to choose five parts of ten.
};

}  // namespace

bool have_same_parts(const Idea& first, const Idea& second) {
  const auto match = [](std::span<const Idea* const> some, std::span<const Idea* const> others) {
    return std::ranges::is_permutation(
        some, others, [](const Idea* one, const Idea* other) { return *one == *other; });
  };
  return match(first.parts().first(first.direct), second.parts().first(second.direct)) &&
         match(first.parts().subspan(first.direct), second.parts().subspan(second.direct));
}

const Idea& IdeaMaker::number(const Fraction& value) {
  Idea& idea = arena_.make(Idea(Kind::number, value));
  idea.hash =
      mixed((std::uint64_t{idea.wrapped.bottom} << 32U | idea.wrapped.top) * 0x9E3779B97F4A7C15);
  return idea;
}

const Idea& IdeaMaker::reduce_in_full(const Idea& draft) {
  if (draft.kind == Kind::product && draft.worth == Worth::zero) {
    // Beside a factor of 0, the others change nothing.
    const Idea* best = nullptr;
    for (const Idea* part : draft.parts()) {
      if (part->worth == Worth::zero) best = plainer(best, part);
    }
    return *best;
  }
  bool is_tidy = true;
  for (const Idea* part : draft.parts()) is_tidy &= stays_in(draft, *part);
  return is_tidy ? shortest(draft) : shortest(tidied(draft));
}

/// Drops the terms worth 0 and the factors worth 1, and flattens any part that has reduced to a
/// chain of the same kind. If the whole is worth 0 or 1, a part with that value may be the idea.
Idea IdeaMaker::tidied(const Idea& whole) {
  direct_.clear();
  inverse_.clear();
  direct_.reserve(max_cards);
  const auto add = [&](const Idea* part, bool inverse) {
    (inverse ? inverse_ : direct_).push_back(part);
  };
  for (std::size_t at = 0; at < whole.size; ++at) {
    const Idea& part = *whole.parts()[at];
    const bool inverse = whole.is_inverse(at);
    if (is_neutral(part, whole.kind)) {
      if (part.kind != Kind::number && is_neutral(whole, whole.kind)) add(&part, false);
    } else if (part.kind == whole.kind) {
      for (std::size_t inner = 0; inner < part.size; ++inner) {
        add(part.parts()[inner], part.is_inverse(inner) != inverse);
      }
    } else if (part.kind == Kind::product && part.worth == Worth::one &&
               whole.worth != Worth::one) {
      add(&number(neutral(Kind::product)), inverse);  // The 5/5 of 23+5/5 cancels.
    } else {
      add(&part, inverse);
    }
  }
  Idea tidy = whole;
  tidy.direct = direct_.size();
  for (const Idea* part : inverse_) direct_.push_back(part);
  tidy.size = direct_.size();
  tidy.first_part = direct_.data();
  return tidy;
}

/// Drops the parts of a tidy chain that cancel each other.
const Idea& IdeaMaker::shortest(const Idea& whole) {
  // The search doubles with each part. No answer to a puzzle has a longer chain.
  if (whole.size > max_cards || (whole.size <= 2 && whole.worth == Worth::other)) {
    return keep(whole);
  }
  const SmallestChoices choices(whole);
  const Idea* best = nullptr;
  for (const Choice choice : choices.found()) {
    std::array<const Idea*, max_cards> parts;
    Idea shorter = whole;
    shorter.first_part = parts.data();
    shorter.size = 0;
    shorter.direct = std::popcount(choice & ((1U << whole.direct) - 1));
    for (Choice left = choice; left != 0; left &= left - 1) {
      parts[shorter.size++] = whole.parts()[std::countr_zero(left)];
    }
    best = plainer(best, &keep(shorter));
  }
  return best != nullptr ? *best : keep(whole);
}

const Idea& IdeaMaker::keep(const Idea& whole) {
  if (whole.size == 0) return number(neutral(whole.kind));
  if (whole.size == 1 && whole.direct == 1) return *whole.parts().front();
  const Idea& kept = chain(whole);
  if (whole.worth != Worth::zero) return kept;

  // 1+2-3 is 3-1-2, turned round.
  const auto parts = whole.parts();
  auto** const turned_parts = arena_.allocate<const Idea*>(parts.size());
  std::ranges::rotate_copy(parts, parts.begin() + whole.direct, turned_parts);
  Idea turned = whole;
  turned.first_part = turned_parts;
  turned.direct = whole.size - whole.direct;
  return *plainer(&kept, &chain(turned));
}

std::string spell(const Idea& idea) {
  if (idea.kind == Kind::number) return idea.value->to_string();
  const char* signs = idea.kind == Kind::sum ? "+-" : "*:";  // A number may hold a slash.
  std::vector<std::string> parts;
  parts.reserve(idea.size);
  for (std::size_t at = 0; at < idea.size; ++at) {
    parts.push_back(signs[idea.is_inverse(at) ? 1 : 0] + spell(*idea.parts()[at]));
  }
  std::ranges::sort(parts);
  std::string text = "(";
  for (const std::string& part : parts) text += part;
  return text + ')';
}

}  // namespace make24
