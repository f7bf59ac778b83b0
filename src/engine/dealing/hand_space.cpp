#include "engine/dealing/hand_space.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace make24 {
namespace {

constexpr std::uint64_t most_numbered = std::uint64_t{1} << 62U;

}  // namespace

HandSpace::HandSpace(std::size_t size, const Deck& deck, Faces faces) {
  for (std::int64_t rank = -deck.highest; deck.reds_are_negative && rank <= -deck.lowest; ++rank) {
    values_.push_back(value_of({rank}, faces));
  }
  for (std::int64_t rank = deck.lowest; rank <= deck.highest; ++rank) {
    values_.push_back(value_of({rank}, faces));
  }
  if (faces != Faces::eleven_to_thirteen) std::ranges::sort(values_);
  values_.erase(std::ranges::unique(values_).begin(), values_.end());
  hands_.emplace_back(values_.size() + 1, 1);
  for (std::size_t cards = 1; cards <= size; ++cards) {
    std::vector<std::uint64_t> row(values_.size() + 1);
    for (std::size_t kinds = 1; kinds < row.size(); ++kinds) {
      // Hands that hold one particular value, plus hands made only of the others.
      row[kinds] = hands_.back()[kinds] + row[kinds - 1];
      if (row[kinds] > most_numbered) {
        hands_.clear();
        return;
      }
    }
    hands_.push_back(std::move(row));
  }
  count_ = hands_.back().back();
}

std::vector<std::int64_t> HandSpace::hand(std::uint64_t number) const {
  // Counted from the end, the hands made of the highest few values come first.
  std::uint64_t from_end = *count_ - 1 - number;
  std::vector<std::int64_t> values;
  values.reserve(hands_.size() - 1);
  for (std::size_t cards = hands_.size() - 1; cards > 0; --cards) {
    const std::vector<std::uint64_t>& row = hands_[cards];
    const auto enough = std::ranges::upper_bound(row, from_end);
    from_end -= *(enough - 1);
    values.push_back(*(values_.end() - (enough - row.begin())));
  }
  return values;
}

std::optional<std::vector<Card>> cards_for(std::span<const std::int64_t> values, const Deck& deck,
                                           Faces faces, Random& random) {
  std::vector<Card> cards;
  std::vector<Card> choices;
  const auto offer = [&](std::int64_t rank) {
    for (std::size_t suit = 0; suit < suit_count; ++suit) {
      const Card card{rank, static_cast<Suit>(suit)};
      if (deck.holds(card) && std::ranges::find(cards, card) == cards.end())
        choices.push_back(card);
    }
  };
  for (const std::int64_t value : values) {
    choices.clear();
    offer(value);
    for (std::int64_t face = jack; face <= king; ++face) {
      const std::int64_t rank = value < 0 ? -face : face;
      if (rank != value && value_of({rank}, faces) == value) offer(rank);
    }
    if (choices.empty()) return std::nullopt;
    cards.push_back(choices[random.below(choices.size())]);
  }
  random.shuffle(std::span(cards));
  return cards;
}

Tour::Tour(std::uint64_t count, Random& random)
    : count_(count), half_bits_((std::bit_width(count) + 1) / 2), key_(random.next()) {}

std::optional<std::uint64_t> Tour::next() {
  if (visited_ == count_) return std::nullopt;
  std::uint64_t number = scrambled(turn_++);
  while (number >= count_) number = scrambled(turn_++);
  ++visited_;
  return number;
}

/// A Feistel network: each round can be undone, so no two numbers are scrambled alike.
std::uint64_t Tour::scrambled(std::uint64_t number) const {
  const std::uint64_t mask = (std::uint64_t{1} << half_bits_) - 1;
  std::uint64_t high = number >> half_bits_;
  std::uint64_t low = number & mask;
  for (std::uint64_t round = 0; round < 4; ++round) {
    high = std::exchange(low, high ^ (Random(key_ + (low << 2U | round)).next() & mask));
  }
  return high << half_bits_ | low;
}

}  // namespace make24
