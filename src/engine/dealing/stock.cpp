#include "engine/dealing/stock.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <span>
#include <utility>

#include "engine/dealing/tiles.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

Deck deck_of(const DealOptions& options) {
  Deck deck = deck_up_to(options.highest, options.rules);
  deck.lowest = options.lowest;
  return options.krypto ? krypto_deck : deck;
}

/// A single target must not draw from `random`, or it would change the cards that a seed deals.
Tour tour_of_targets(const Stock& stock, Random& random) {
  Random unused(0);
  return {stock.targets(), stock.targets() > 1 ? random : unused};
}

}  // namespace

Stock::Stock(const DealOptions& options)
    : options_(options),
      targets_(options.targets.value_or(TargetRange{options.rules.target, options.rules.target})),
      deck_(deck_of(options)) {
  if (options.krypto) options_.rules.faces = Faces::eleven_to_thirteen;
  if (options.tiles) {
    tile_sets_ = every_set_of_tiles(options.large_tiles);
  } else {
    space_.emplace(options.size, deck_, options_.rules.faces);
  }
}

std::optional<std::uint64_t> Stock::hands() const {
  return space_ ? space_->count() : std::optional<std::uint64_t>(tile_sets_.size());
}

std::uint64_t Stock::targets() const {
  return static_cast<std::uint64_t>(targets_.to - targets_.from) + 1;
}

bool Stock::fills_a_hand() const {
  return !space_ ||
         options_.size <= static_cast<std::size_t>(deck_.highest - deck_.lowest + 1) * suit_count;
}

std::vector<std::int64_t> Stock::best_hand() const {
  if (!space_) return tile_sets_.back();
  // Enough even if three are face cards that count little, since three ranks fill any hand.
  constexpr std::int64_t ranks_at_each_end = 6;
  std::vector<std::int64_t> values;
  for (std::int64_t rank = deck_.lowest; rank <= deck_.highest; ++rank) {
    if (rank == deck_.lowest + ranks_at_each_end)
      rank = std::max(rank, deck_.highest - ranks_at_each_end + 1);
    values.insert(values.end(), suit_count, value_of({std::abs(rank)}, options_.rules.faces));
  }
  std::ranges::sort(values, std::greater{});
  values.resize(std::min(values.size(), options_.size));
  return values;
}

Deck Stock::deck_beside(std::int64_t target) const {
  Deck deck = deck_;
  if (deck.is_krypto) deck.drawn_rank = target;
  return deck;
}

std::int64_t Stock::draw_target(Random& random) const {
  if (targets() == 1) return targets_.from;
  if (deck_.is_krypto && targets_ == TargetRange{deck_.lowest, deck_.highest}) {
    return deck_.draw(1, random).front().rank;
  }
  return targets_.from + static_cast<std::int64_t>(random.below(targets()));
}

DealtHand Stock::draw(Random& random) const {
  Rules rules = options_.rules;
  // Krypto's target leaves the deck first. Any other comes last, an order on which seeds depend.
  if (deck_.is_krypto) rules.target = draw_target(random);
  auto cards = space_ ? deck_beside(rules.target).draw(options_.size, random)
                      : with_suits({draw_tiles(options_.large_tiles, random)});
  if (!deck_.is_krypto) rules.target = draw_target(random);
  Puzzle drawn = puzzle_of(cards, rules);
  return {std::move(cards), std::move(drawn)};
}

Puzzle Stock::puzzle(std::uint64_t hand, std::uint64_t target) const {
  return {space_ ? space_->hand(hand) : tile_sets_[static_cast<std::size_t>(hand)],
          with_target(options_.rules, targets_.from + static_cast<std::int64_t>(target))};
}

std::optional<DealtHand> Stock::deal(Puzzle puzzle, Random& random) const {
  auto cards =
      space_ ? cards_for(puzzle.cards, deck_beside(puzzle.rules.target), puzzle.rules.faces, random)
             : with_suits(puzzle);
  if (!cards) return std::nullopt;
  puzzle = puzzle_of(*cards, puzzle.rules);
  return DealtHand{std::move(*cards), std::move(puzzle)};
}

StockTour::StockTour(const Stock& stock, Random& random)
    : stock_(&stock),
      fresh_round_(*stock.hands(), random),
      round_(fresh_round_),
      shifts_(tour_of_targets(stock, random)),
      salt_(stock.targets() > 1 ? random.next() : 0),
      shift_(shifts_.next()) {}

std::optional<Puzzle> StockTour::next() {
  auto hand = round_.next();
  if (!hand) {
    shift_ = shifts_.next();
    if (!shift_) return std::nullopt;
    round_ = fresh_round_;
    hand = round_.next();
  }
  ++visited_;
  const std::uint64_t targets = stock_->targets();
  return stock_->puzzle(*hand, (Random(salt_ + *hand).next() % targets + *shift_) % targets);
}

}  // namespace make24
