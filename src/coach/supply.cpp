#include "coach/supply.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <utility>

#include "puzzle/rules.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t misses_before_touring = 200;
constexpr std::uint64_t misses_before_giving_up = 10'000'000;

/// A larger deal, or one with cards beyond the king, is a set for a program, not a game at a table.
/// It is toured from the start, which needs no memory.
constexpr std::size_t most_at_a_table = 20'000;
constexpr std::int64_t king = 13;

/// How many hands can be examined in about a second. Fewer than this are counted exactly.
std::uint64_t sample_size_for(const DealOptions& options, bool solvable) {
  if (options.level && solvable) return 20'000;
  return options.size <= 4 ? 500'000 : 100'000;
}

/// No step makes a fraction whose top and bottom add up to more than the product of those sums in
/// its operands. So small cards can't reach a huge target, which saves proving it hand by hand.
bool is_beyond_reach(std::span<const std::int64_t> values, std::int64_t target) {
  std::int64_t bound = 1;
  for (const std::int64_t value : values) bound = std::min(bound * (value + 1), max_target + 1);
  return target >= bound;
}

Error too_few(std::string count) {
  return {.code = ErrorCode::too_few_hands, .detail = std::move(count)};
}

}  // namespace

Result<bool> HandFilter::passes(const std::vector<std::int64_t>& values) {
  if (!solvable_ && !level_) return true;
  if (is_beyond_reach(values, rater_.rules().target)) return !level_ && solvable_ == false;
  // The solver goes first because it is much faster than the rating.
  const Outcome outcome = solve({values, rater_.rules()}, options_)->outcome;
  if (outcome == Outcome::gave_up) return std::unexpected(Error{ErrorCode::gave_up});
  if ((outcome == Outcome::solved) != solvable_.value_or(true)) return false;
  if (!level_) return true;
  const auto rating = rater_.rate(values, options_.budget);
  if (!rating) return std::unexpected(rating.error());
  return rating->level == level_;
}

Supply::Supply(const DealOptions& options, bool solvable, std::size_t wanted,
               const HandSet& excluded, const Budget& budget)
    : options_(options),
      wanted_(wanted),
      excluded_(excluded),
      budget_(budget),
      sample_size_(sample_size_for(options, solvable)),
      space_(options.size, options.highest, options.rules.faces),
      filter_(options.rules, solvable, solvable ? options.level : std::nullopt, budget) {}

Result<std::vector<Card>> Supply::next(Random& random) {
  if (std::cmp_greater(options_.size, options_.highest * suit_count)) {
    return std::unexpected(too_few("0"));
  }
  const bool at_a_table = options_.highest <= king && wanted_ <= most_at_a_table;
  for (std::uint64_t misses = 0; misses < misses_before_giving_up; ++misses) {
    if (budget_.stop.stop_requested()) break;
    if (!tour_ && space_.count() && (!at_a_table || misses == misses_before_touring)) {
      tour_.emplace(*space_.count(), random);
    }
    if (tour_ || !space_.count()) ++sampled_;
    auto cards = tour_ ? try_tour(random) : try_draw(random);
    if (!cards) return std::unexpected(std::move(cards.error()));
    if (*cards) return std::move(**cards);
  }
  return std::unexpected(Error{ErrorCode::gave_up});
}

Result<bool> Supply::accepts(const std::vector<std::int64_t>& values) {
  if (excluded_.contains(values) || drawn_.contains(values)) return false;
  return filter_.passes(values);
}

Result<std::optional<std::vector<Card>>> Supply::try_draw(Random& random) {
  auto cards = draw_cards(options_.size, options_.highest, random);
  const auto values = puzzle_of(cards, options_.rules).cards;
  const auto accepted = accepts(values);
  if (!accepted) return std::unexpected(accepted.error());
  if (!*accepted) return std::nullopt;
  drawn_.insert(values);
  ++found_by_drawing_;
  return cards;
}

Result<std::optional<std::vector<Card>>> Supply::try_tour(Random& random) {
  const auto number = tour_->next();
  if (!number) return std::unexpected(too_few(std::to_string(found_by_drawing_ + found_on_tour_)));
  if (auto shortage = foresee_shortage()) return std::unexpected(std::move(*shortage));
  const auto values = space_.hand(*number);
  const auto accepted = accepts(values);
  if (!accepted) return std::unexpected(accepted.error());
  auto cards = *accepted ? space_.cards_for(values, random) : std::nullopt;
  if (cards) ++found_on_tour_;
  return cards;
}

/// The tour so far is a fair sample of all hands. Only a shortage far beyond chance counts, so
/// that asking for exactly all of them works.
std::optional<Error> Supply::foresee_shortage() const {
  if (tour_->visited() % sample_size_ != 0) return std::nullopt;
  const auto found = static_cast<double>(found_on_tour_);
  const auto drawn = static_cast<double>(found_by_drawing_);
  const double scale = static_cast<double>(*space_.count()) / static_cast<double>(tour_->visited());
  const double at_most = drawn + scale * (found + 6 * std::sqrt(found) + 25);
  if (at_most >= static_cast<double>(wanted_)) return std::nullopt;
  return too_few("≈" + std::to_string(std::llround(drawn + scale * found)));
}

}  // namespace make24
