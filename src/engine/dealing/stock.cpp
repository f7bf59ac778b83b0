#include "engine/dealing/stock.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "engine/dealing/tiles.hpp"

namespace make24 {
namespace {

std::int64_t cards_in_deck(const DealOptions& options) {
  return options.highest * static_cast<std::int64_t>(suit_count);
}

/// A single target must not draw from `random`, or it would change the cards that a seed deals.
Tour tour_of_targets(const Stock& stock, Random& random) {
  Random unused(0);
  return {stock.targets(), stock.targets() > 1 ? random : unused};
}

}  // namespace

Stock::Stock(const DealOptions& options)
    : options_(options),
      targets_(options.targets.value_or(TargetRange{options.rules.target, options.rules.target})) {
  if (options.tiles) {
    tile_sets_ = every_set_of_tiles(options.large_tiles);
  } else {
    deck_.emplace(options.size, options.highest, options.rules.faces);
  }
}

std::optional<std::uint64_t> Stock::hands() const {
  return deck_ ? deck_->count() : std::optional<std::uint64_t>(tile_sets_.size());
}

std::uint64_t Stock::targets() const {
  return static_cast<std::uint64_t>(targets_.to - targets_.from) + 1;
}

bool Stock::fills_a_hand() const {
  return !deck_ || std::cmp_less_equal(options_.size, cards_in_deck(options_));
}

std::vector<std::int64_t> Stock::best_hand() const {
  if (!deck_) return tile_sets_.back();
  // Enough even if three are face cards that count little, since three ranks fill any hand.
  constexpr std::int64_t ranks_to_look_at = 6;
  std::vector<std::int64_t> values;
  for (std::int64_t rank = std::max<std::int64_t>(options_.highest - ranks_to_look_at + 1, 1);
       rank <= options_.highest; ++rank) {
    values.insert(values.end(), suit_count, value_of({rank}, options_.rules.faces));
  }
  std::ranges::sort(values, std::greater{});
  values.resize(std::min(values.size(), options_.size));
  return values;
}

Rules Stock::rules_for(std::uint64_t target) const {
  Rules rules = options_.rules;
  rules.target = targets_.from + static_cast<std::int64_t>(target);
  return rules;
}

DealtHand Stock::draw(Random& random) const {
  auto cards = deck_ ? draw_cards(options_.size, options_.highest, random)
                     : with_suits(draw_tiles(options_.large_tiles, random));
  Puzzle drawn = puzzle_of(cards, rules_for(targets() > 1 ? random.below(targets()) : 0));
  return {std::move(cards), std::move(drawn)};
}

Puzzle Stock::puzzle(std::uint64_t hand, std::uint64_t target) const {
  return {deck_ ? deck_->hand(hand) : tile_sets_[static_cast<std::size_t>(hand)],
          rules_for(target)};
}

std::optional<DealtHand> Stock::deal(Puzzle puzzle, Random& random) const {
  auto cards = deck_ ? deck_->cards_for(puzzle.cards, random) : with_suits(puzzle.cards);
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
