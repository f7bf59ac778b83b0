#include "puzzle/idea_pool.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <memory>

#include "make24/puzzle.hpp"

namespace make24 {
namespace {

using Kind = Idea::Kind;

/// Which of a chain's parts are meant, a bit for each.
using Choice = std::uint32_t;
constexpr Choice every_part = std::numeric_limits<Choice>::max();

const Fraction& neutral(Kind kind) {
  static const Fraction zero = 0;
  static const Fraction one = 1;
  return kind == Kind::sum ? zero : one;
}

bool is_worth(const Idea& idea, std::int64_t whole) {
  return idea.words == Fraction::Words{whole, 1};
}
bool is_neutral(const Idea& idea, Kind kind) { return is_worth(idea, kind == Kind::sum ? 0 : 1); }

std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  return std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 32);
}

/// Orders parts within one pool. Nothing that leaves the pool depends on it.
constexpr auto code = [](const Part& part) {
  return std::bit_cast<std::uintptr_t>(part.idea) + (part.inverse ? 1 : 0);
};

std::size_t count_numbers(const Idea& idea) {
  std::size_t count = idea.kind == Kind::number ? 1 : 0;
  for (const Part& part : idea.parts) count += count_numbers(*part.idea);
  return count;
}

/// Settles a tie in a way that no order of writing can change.
const Idea* plainer(const Idea* first, const Idea* second) {
  if (first == nullptr || first == second) return second;
  const auto order = count_numbers(*first) <=> count_numbers(*second);
  if (std::is_neq(order)) return std::is_lt(order) ? first : second;
  return spell(*first) < spell(*second) ? first : second;
}

/// A fraction modulo 2^64. Equal fractions have equal cross products, also modulo 2^64, and 0/0
/// matches everything; so where these differ, the exact values need not be compared.
struct Wrapped {
  std::uint64_t top;
  std::uint64_t bottom;

  bool may_equal(Wrapped other) const { return top * other.bottom == other.top * bottom; }
};

Wrapped wrapped(Fraction::Words words) {
  return {static_cast<std::uint64_t>(words.numerator),
          static_cast<std::uint64_t>(words.denominator)};
}

/// Finds the smallest choices of parts, none empty, that are worth as much as their whole chain.
/// Either such a choice or what it leaves out holds at most half of the parts.
class SmallestChoices {
 public:
  SmallestChoices(const Idea& chain, std::span<const Part> parts)
      : chain_(chain), parts_(parts), neutral_{chain.kind == Kind::sum ? 0U : 1U, 1} {
    extend(neutral_, 0, 1);
  }

  /// Empty if every part is needed.
  const std::vector<Choice>& found() const { return found_; }

 private:
  Wrapped joined(Wrapped value, const Part& part) const {
    auto [top, bottom] = wrapped(part.idea->words);
    if (chain_.kind == Kind::sum) {
      return {value.top * bottom + (part.inverse ? -top : top) * value.bottom,
              value.bottom * bottom};
    }
    if (part.inverse) std::swap(top, bottom);
    return {value.top * top, value.bottom * bottom};
  }

  Fraction value_of(Choice choice) const {
    Fraction value = neutral(chain_.kind);
    for (; choice != 0; choice &= choice - 1) {
      const auto& [idea, inverse] = parts_[std::countr_zero(choice)];
      if (chain_.kind == Kind::sum) {
        value = inverse ? value - *idea->value : value + *idea->value;
      } else {
        value = inverse ? value / *idea->value : value * *idea->value;
      }
    }
    return value;
  }

  /// Tries the choices of `size` parts that add a later part to `earlier`.
  void extend(Wrapped earlier_value, Choice earlier, std::size_t size) {
    for (std::size_t next = std::bit_width(earlier); next < parts_.size(); ++next) {
      const Wrapped value = joined(earlier_value, parts_[next]);
      const Choice choice = earlier | 1U << next;
      if (value.may_equal(wrapped(chain_.words)) && value_of(choice) == *chain_.value) {
        offer(choice, size);
      }
      if (value.may_equal(neutral_) && value_of(choice) == neutral(chain_.kind)) {
        offer(choice ^ ((1U << parts_.size()) - 1), parts_.size() - size);
      }
      if (2 * (size + 1) <= parts_.size()) extend(value, choice, size + 1);
    }
  }

  void offer(Choice choice, std::size_t size) {
    if (size == 0 || size > smallest_) return;
    if (size < std::exchange(smallest_, size)) found_.clear();
    if (std::ranges::find(found_, choice) == found_.end()) found_.push_back(choice);
  }

  const Idea& chain_;
  std::span<const Part> parts_;
  Wrapped neutral_;
  std::size_t smallest_ = max_cards;
  std::vector<Choice> found_;
};

}  // namespace

IdeaPool::IdeaPool(std::pmr::memory_resource* memory)
    : arena_(std::size_t{1} << 14U, memory),
      slots_(256, memory),
      ideas_(memory),
      parts_(&arena_),
      kept_(&arena_) {
  ideas_.reserve(slots_.size() / 2 + 1);
}

const Idea& IdeaPool::number(const Fraction& value) {
  const Fraction::Words words = words_of(value);
  return intern({.value = &value, .words = words}, mix(mix(0, words.numerator), words.denominator));
}

const Idea& IdeaPool::chain(Kind kind, std::span<Part> parts, const Fraction& value) {
  // Parts come nearly sorted, and few, which suits an insertion sort.
  for (std::size_t at = 1; at < parts.size(); ++at) {
    for (std::size_t to = at; to > 0 && code(parts[to]) < code(parts[to - 1]); --to) {
      std::swap(parts[to], parts[to - 1]);
    }
  }
  std::uint64_t hash = mix(0, std::to_underlying(kind));
  for (const Part& part : parts) hash = mix(hash, code(part));
  return intern(draft(kind, parts, value), hash);
}

const Idea& IdeaPool::intern(const Idea& idea, std::uint32_t hash) {
  std::size_t at = hash & (slots_.size() - 1);
  for (; slots_[at].count != 0; at = (at + 1) & (slots_.size() - 1)) {
    if (slots_[at].hash != hash) continue;
    const Idea& known = *ideas_[slots_[at].count - 1];
    if (known.kind == idea.kind && std::ranges::equal(known.parts, idea.parts) &&
        (idea.kind != Kind::number || *known.value == *idea.value)) {
      return known;
    }
  }

  std::pmr::polymorphic_allocator<> allocator(&arena_);
  Idea* added = allocator.new_object<Idea>(idea);
  Part* parts = allocator.allocate_object<Part>(idea.parts.size());
  std::uninitialized_copy_n(idea.parts.data(), idea.parts.size(), parts);
  added->parts = {parts, idea.parts.size()};
  added->index = static_cast<std::uint32_t>(ideas_.size());
  ideas_.push_back(added);
  slots_[at] = {hash, added->index + 1};
  if (ideas_.size() > slots_.size() / 4 * 3) grow();
  return *added;
}

void IdeaPool::grow() {
  std::pmr::vector<Slot> larger(slots_.size() * 2, slots_.get_allocator());
  for (const Slot& slot : slots_) {
    if (slot.count == 0) continue;
    std::size_t at = slot.hash & (larger.size() - 1);
    while (larger[at].count != 0) at = (at + 1) & (larger.size() - 1);
    larger[at] = slot;
  }
  slots_.swap(larger);
}

/// Leaves out the terms worth 0 and the factors worth 1, and opens what reducing has made a chain
/// of the same kind. If the whole is worth only 0 or 1, a part that makes this may be the idea.
void IdeaPool::gather_parts(const Idea& chain) {
  parts_.clear();
  for (const auto& [idea, inverse] : chain.parts) {
    if (is_neutral(*idea, chain.kind)) {
      if (idea->kind != Kind::number && is_neutral(chain, chain.kind)) {
        parts_.push_back({idea});
      }
    } else if (idea->kind == chain.kind) {
      for (const Part& part : idea->parts) parts_.push_back({part.idea, part.inverse != inverse});
    } else if (idea->kind == Kind::product && is_worth(*idea, 1) && !is_worth(chain, 1)) {
      parts_.push_back({&number(neutral(Kind::product)), inverse});  // The 5/5 of 23+5/5 cancels.
    } else {
      parts_.push_back({idea, inverse});
    }
  }
}

const Idea& IdeaPool::keep(const Idea& whole, Choice chosen) {
  kept_.clear();
  for (std::size_t at = 0; at < parts_.size(); ++at) {
    if (chosen == every_part || (chosen >> at & 1U) != 0) kept_.push_back(parts_[at]);
  }
  if (kept_.empty()) return number(neutral(whole.kind));
  if (kept_.size() == 1 && !kept_.front().inverse) return *kept_.front().idea;

  const Idea& kept = chain(whole.kind, kept_, *whole.value);
  if (!is_worth(whole, 0)) return kept;
  for (Part& part : kept_) part.inverse = !part.inverse;  // 1+2-3 is 3-1-2, turned round.
  return *plainer(&kept, &chain(whole.kind, kept_, *whole.value));
}

const Idea& IdeaPool::reduce(const Idea& chain) {
  const Idea* best = nullptr;
  if (chain.kind == Kind::product && is_worth(chain, 0)) {
    // Beside a factor of 0, the others change nothing.
    for (const Part& part : chain.parts) {
      if (is_worth(*part.idea, 0)) best = plainer(best, part.idea);
    }
    return *best;
  }

  // Most chains are two parts with nothing to drop or open.
  const auto is_plain = [&](const Idea& idea) { return !is_worth(idea, 0) && !is_worth(idea, 1); };
  const auto stays = [&](const Part& part) {
    return is_plain(*part.idea) && part.idea->kind != chain.kind;
  };
  if (chain.parts.size() == 2 && is_plain(chain) && std::ranges::all_of(chain.parts, stays)) {
    std::array both{chain.parts[0], chain.parts[1]};
    return this->chain(chain.kind, both, *chain.value);
  }

  gather_parts(chain);
  // The search doubles with each part. No answer to a puzzle has a longer chain.
  if (parts_.size() <= max_cards) {
    const SmallestChoices choices(chain, parts_);
    for (const Choice choice : choices.found()) best = plainer(best, &keep(chain, choice));
  }
  return best != nullptr ? *best : keep(chain, every_part);
}

std::string spell(const Idea& idea) {
  if (idea.kind == Kind::number) return idea.value->to_string();
  const char* signs = idea.kind == Kind::sum ? "+-" : "*:";  // A number may hold a slash.
  std::vector<std::string> parts;
  parts.reserve(idea.parts.size());
  for (const auto& [part, inverse] : idea.parts) {
    parts.push_back(signs[inverse ? 1 : 0] + spell(*part));
  }
  std::ranges::sort(parts);
  std::string text = "(";
  for (const std::string& part : parts) text += part;
  return text + ')';
}

}  // namespace make24
