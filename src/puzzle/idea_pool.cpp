#include "puzzle/idea_pool.hpp"

#include <algorithm>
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

bool is_neutral(const Fraction& value, Kind kind) {
  return value.words() == Fraction::Words{kind == Kind::sum ? 0 : 1, 1};
}

std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  return std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 32);
}

std::uint64_t code(const Part& part) {
  return std::uint64_t{part.idea->index} * 2 + (part.inverse ? 1 : 0);
}

std::size_t count_numbers(const Idea& idea) {
  std::size_t count = idea.kind == Kind::number ? 1 : 0;
  for (const Part& part : idea.parts) count += count_numbers(*part.idea);
  return count;
}

/// Settles a tie in a way that no order of writing can change.
const Idea& plainer(const Idea* first, const Idea& second) {
  if (first == nullptr || first == &second) return second;
  const auto order = count_numbers(*first) <=> count_numbers(second);
  if (std::is_neq(order)) return std::is_lt(order) ? *first : second;
  return spell(*first) < spell(second) ? *first : second;
}

/// Finds the smallest choices of parts, none empty, that are worth as much as their whole chain.
/// Either such a choice or what it leaves out holds at most half of the parts.
class SmallestChoices {
 public:
  SmallestChoices(const Idea& chain, std::span<const Part> parts) : chain_(chain), parts_(parts) {
    for (std::size_t first = 0; first < parts.size(); ++first) {
      const auto& [idea, inverse] = parts[first];
      visit(inverse ? extended(neutral(chain.kind), parts[first]) : *idea->value, 1U << first, 1);
    }
  }

  /// Empty if every part is needed.
  const std::vector<Choice>& found() const { return found_; }

 private:
  Fraction extended(const Fraction& value, const Part& part) const {
    const Fraction& other = *part.idea->value;
    if (chain_.kind == Kind::sum) return part.inverse ? value - other : value + other;
    return part.inverse ? value / other : value * other;
  }

  void visit(const Fraction& value, Choice choice, std::size_t size) {
    if (value == *chain_.value) offer(choice, size);
    if (is_neutral(value, chain_.kind)) offer(~choice, parts_.size() - size);
    if (2 * (size + 1) > parts_.size()) return;
    for (std::size_t next = std::bit_width(choice); next < parts_.size(); ++next) {
      visit(extended(value, parts_[next]), choice | 1U << next, size + 1);
    }
  }

  void offer(Choice choice, std::size_t size) {
    if (size == 0 || size > smallest_) return;
    if (size < std::exchange(smallest_, size)) found_.clear();
    found_.push_back(choice);
  }

  const Idea& chain_;
  std::span<const Part> parts_;
  std::size_t smallest_ = max_cards;
  std::vector<Choice> found_;
};

}  // namespace

IdeaPool::IdeaPool(std::pmr::memory_resource* memory) : arena_(memory), slots_(256, memory) {}

const Idea& IdeaPool::number(const Fraction& value) {
  const auto words = value.words().value_or(Fraction::Words{});
  return intern({.value = &value}, mix(mix(0, words.numerator), words.denominator));
}

const Idea& IdeaPool::chain(Kind kind, std::span<Part> parts, const Fraction& value) {
  std::ranges::sort(parts, {}, code);
  std::uint64_t hash = mix(0, std::to_underlying(kind));
  for (const Part& part : parts) hash = mix(hash, code(part));
  return intern({.kind = kind, .value = &value, .parts = parts}, hash);
}

const Idea& IdeaPool::intern(const Idea& idea, std::uint64_t hash) {
  const auto is_same = [&](const Idea& other) {
    return other.kind == idea.kind && std::ranges::equal(other.parts, idea.parts) &&
           (idea.kind != Kind::number || *other.value == *idea.value);
  };
  std::size_t at = hash & (slots_.size() - 1);
  for (; slots_[at].idea != nullptr; at = (at + 1) & (slots_.size() - 1)) {
    if (slots_[at].hash == hash && is_same(*slots_[at].idea)) return *slots_[at].idea;
  }

  std::pmr::polymorphic_allocator<> allocator(&arena_);
  Part* parts = allocator.allocate_object<Part>(idea.parts.size());
  std::ranges::uninitialized_copy(idea.parts, std::span(parts, idea.parts.size()));
  const Idea* added =
      allocator.new_object<Idea>(Idea{idea.kind, size_++, idea.value, {parts, idea.parts.size()}});
  slots_[at] = {hash, added};

  if (size_ > slots_.size() / 2) {
    std::pmr::vector<Slot> larger(slots_.size() * 4, slots_.get_allocator());
    for (const Slot& slot : slots_) {
      if (slot.idea == nullptr) continue;
      at = slot.hash & (larger.size() - 1);
      while (larger[at].idea != nullptr) at = (at + 1) & (larger.size() - 1);
      larger[at] = slot;
    }
    slots_.swap(larger);
  }
  return *added;
}

/// Leaves out the terms worth 0 and the factors worth 1, and opens what reducing has made a chain
/// of the same kind. If the whole is worth only 0 or 1, a part that makes this may be the idea.
void IdeaPool::gather_parts(const Idea& chain) {
  parts_.clear();
  for (const auto& [idea, inverse] : chain.parts) {
    if (is_neutral(*idea->value, chain.kind)) {
      if (idea->kind != Kind::number && is_neutral(*chain.value, chain.kind)) {
        parts_.push_back({idea});
      }
    } else if (idea->kind == chain.kind) {
      for (const Part& part : idea->parts) parts_.push_back({part.idea, part.inverse != inverse});
    } else if (idea->kind == Kind::product && is_neutral(*idea->value, Kind::product) &&
               !is_neutral(*chain.value, Kind::product)) {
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

  const Idea& kept =
      std::ranges::equal(kept_, whole.parts) ? whole : chain(whole.kind, kept_, *whole.value);
  if (!whole.value->is_zero()) return kept;
  for (Part& part : kept_) part.inverse = !part.inverse;  // 1+2-3 is 3-1-2, turned round.
  return plainer(&kept, chain(whole.kind, kept_, *whole.value));
}

const Idea& IdeaPool::reduce(const Idea& chain) {
  const Idea* best = nullptr;
  if (chain.kind == Kind::product && chain.value->is_zero()) {
    // Beside a factor of 0, the others change nothing.
    for (const Part& part : chain.parts) {
      if (part.idea->value->is_zero()) best = &plainer(best, *part.idea);
    }
    return *best;
  }

  gather_parts(chain);
  // The search doubles with each part. No answer to a puzzle has a longer chain.
  if (parts_.size() <= max_cards) {
    const SmallestChoices choices(chain, parts_);
    for (const Choice choice : choices.found()) best = &plainer(best, keep(chain, choice));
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
