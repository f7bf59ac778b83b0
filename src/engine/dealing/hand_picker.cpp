#include "engine/dealing/hand_picker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "engine/positions/deadline.hpp"
#include "engine/puzzle/deck.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t misses_before_giving_up = 10'000'000;
constexpr std::uint64_t misses_between_reports = 16;

/// A larger deal, or one with cards above the king, is a data set rather than a game. It uses a
/// tour from the start, so that dealt hands need not be remembered.
constexpr std::size_t most_at_a_table = 20'000;

/// How many hands can be examined in about a second. Fewer than this are counted exactly.
std::uint64_t sample_size_for(const DealOptions& options, bool solvable) {
  if (options.level && solvable) return 20'000;
  return options.size <= 4 && !options.tiles ? 500'000 : 100'000;
}

/// A key for `HandSet`: the cards, plus the target as a number that no card can equal.
std::vector<std::int64_t> key_of(const Puzzle& puzzle) {
  std::vector<std::int64_t> values = puzzle.cards;
  values.push_back(puzzle.rules.target + (2 * max_target));
  return values;
}

}  // namespace

HandPicker::HandPicker(const Stock& stock, bool solvable, std::size_t wanted,
                       const HandSet& excluded, Patience patience)
    : stock_(stock),
      options_(stock.options()),
      solvable_(solvable),
      wanted_(wanted),
      excluded_(excluded),
      sample_size_(sample_size_for(options_, solvable)),
      patience_(patience),
      filter_(solvable, solvable ? options_.level : std::nullopt) {}

std::expected<DealtHand, DealError> HandPicker::next(Random& random, const Budget& budget) {
  const Deadline deadline(budget);
  const bool has_small_cards = std::max(options_.highest, -options_.lowest) <= king;
  const bool at_a_table =
      (options_.tiles || options_.krypto || has_small_cards) && wanted_ <= most_at_a_table;
  for (std::uint64_t misses = 0; misses < misses_before_giving_up; ++misses) {
    if (misses > 0 ? deadline.has_passed() : budget.stop.stop_requested()) break;
    ++tried_;
    if ((misses + 1) % misses_between_reports == 0) {
      if (budget.progress) budget.progress(share_searched(misses));
      if (auto rarity = find_rarity()) return std::unexpected(std::move(*rarity));
    }
    if (!tour_ && stock_.hands() && (!at_a_table || misses == misses_before_touring)) {
      tour_.emplace(stock_, random);
    }
    auto hand = tour_ ? try_tour(random, deadline.rest()) : try_draw(random, deadline.rest());
    if (!hand) return std::unexpected(std::move(hand.error()));
    if (*hand) return std::move(**hand);
  }
  return std::unexpected(Error{ErrorCode::gave_up});
}

/// Gives up only if matching hands are rare. A deal that is slow because it is large or because
/// each hand is hard goes on, as does one that is about to count all hands.
std::optional<DealError> HandPicker::find_rarity() const {
  using namespace std::chrono_literals;
  constexpr std::uint64_t rare = 200;
  const std::size_t found = found_by_drawing_ + found_on_tour_;
  const bool is_counting = tour_ && puzzles() <= static_cast<double>(sample_size_);
  if (patience_ == Patience::to_the_end || is_counting || tried_ < rare * (found + 1)) return {};
  const auto spent = std::chrono::steady_clock::now() - began_;
  if (spent < 3s || spent < 250ms * static_cast<std::int64_t>(found)) return {};
  return DealError(
      {ErrorCode::gave_up},
      message("Such hands are too rare to deal quickly: {} of the {} that were tried "
              "met the conditions. Choose other cards, another target or another level.",
              found, tried_));
}

double HandPicker::puzzles() const {
  return static_cast<double>(*stock_.hands()) * static_cast<double>(stock_.targets());
}

/// How near the search for a hand is to its end, if it finds none.
double HandPicker::share_searched(std::uint64_t misses) const {
  const double to_giving_up = static_cast<double>(misses) / misses_before_giving_up;
  return tour_ ? std::max(to_giving_up, static_cast<double>(visited()) / puzzles()) : to_giving_up;
}

Result<bool> HandPicker::passes(const Puzzle& puzzle, const Budget& budget) {
  return ignores_signs(puzzle, budget) ? false : filter_.passes(puzzle, budget);
}

HandPicker::Attempt HandPicker::try_draw(Random& random, const Budget& budget) {
  DealtHand hand = stock_.draw(random);
  const Puzzle& puzzle = hand.puzzle;
  if (excluded_.contains(puzzle.cards) || drawn_.contains(puzzle.cards)) return std::nullopt;
  const auto passed = passes(puzzle, budget);
  if (!passed) return std::unexpected(passed.error());
  if (!*passed) return std::nullopt;
  drawn_.insert(puzzle.cards);
  if (stock_.targets() > 1) drawn_.insert(key_of(puzzle));
  ++found_by_drawing_;
  return hand;
}

HandPicker::Attempt HandPicker::try_tour(Random& random, const Budget& budget) {
  auto puzzle = tour_->next();
  if (!puzzle) {
    return std::unexpected(
        shortage(options_, solvable_, wanted_, found_by_drawing_ + found_on_tour_));
  }
  if (auto foreseen = foresee_shortage()) return std::unexpected(std::move(*foreseen));
  const bool was_drawn =
      stock_.targets() > 1 ? drawn_.contains(key_of(*puzzle)) : drawn_.contains(puzzle->cards);
  if (was_drawn || excluded_.contains(puzzle->cards)) return std::nullopt;
  const auto passed = passes(*puzzle, budget);
  if (!passed) return std::unexpected(passed.error());
  auto hand = *passed ? stock_.deal(std::move(*puzzle), random) : std::nullopt;
  if (hand) ++found_on_tour_;
  return hand;
}

/// The tour so far is a fair sample of all hands. Only a shortage far beyond chance counts, so
/// that asking for exactly all of them works. With mixed sizes, another size may make up for it.
std::optional<DealError> HandPicker::foresee_shortage() const {
  if (options_.largest_size || visited() % sample_size_ != 0) return std::nullopt;
  const auto found = static_cast<double>(found_on_tour_);
  const auto drawn = static_cast<double>(found_by_drawing_);
  const double scale = puzzles() / static_cast<double>(visited());
  const double at_most = drawn + scale * (found + 6 * std::sqrt(found) + 25);
  if (at_most >= static_cast<double>(wanted_)) return std::nullopt;
  const auto estimate = static_cast<std::uint64_t>(std::llround(drawn + scale * found));
  return shortage(options_, solvable_, wanted_, estimate, true);
}

}  // namespace make24
