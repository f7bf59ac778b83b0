#include "coach/dealer.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "coach/supply.hpp"
#include "puzzle/rules.hpp"

namespace make24 {
namespace {

Error out_of_range(std::string_view option, std::int64_t lowest, std::int64_t highest) {
  return {.code = ErrorCode::option_out_of_range,
          .detail = fmt::format("{} {}…{}", option, lowest, highest)};
}

/// The share of the count, with a part of a hand left to chance.
std::size_t impossible_count(const DealOptions& options, Random& random) {
  const double exact = options.impossible_share * static_cast<double>(options.count);
  return static_cast<std::size_t>(exact) + (random.chance(exact - std::floor(exact)) ? 1 : 0);
}

}  // namespace

std::optional<Error> find_fault(const DealOptions& options) {
  if (options.count > max_deal) return out_of_range("count", 0, max_deal);
  if (options.size < min_cards || options.size > max_cards) {
    return out_of_range("size", min_cards, max_cards);
  }
  if (options.highest < 1 || options.highest > max_card)
    return out_of_range("highest", 1, max_card);
  const double share = options.impossible_share;
  if (std::isnan(share) || share < 0 || share > 1) return out_of_range("impossible_share", 0, 1);
  return find_fault(Puzzle{std::vector<std::int64_t>(options.size), options.rules});
}

Result<std::vector<Card>> deal_hand(const DealOptions& options, Random& random) {
  if (auto fault = find_fault(options)) return std::unexpected(std::move(*fault));
  const bool solvable = !random.chance(options.impossible_share);
  auto cards = Supply(options, solvable, 1, {}, {}).next(random);
  const bool mixed = options.impossible_share > 0 && options.impossible_share < 1;
  if (!cards && mixed) cards = Supply(options, !solvable, 1, {}, {}).next(random);
  return cards;
}

Result<void> deal_each(const DealOptions& options, const HandSet& excluded, const Budget& budget,
                       const std::function<Result<void>(std::span<const Card>)>& take) {
  if (auto fault = find_fault(options)) return std::unexpected(std::move(*fault));
  Random random(options.seed);
  std::size_t impossible_left = impossible_count(options, random);
  Supply solvable(options, true, options.count - impossible_left, excluded, budget);
  Supply impossible(options, false, impossible_left, excluded, budget);

  std::vector<Card> held;
  for (std::size_t left = options.count; left > 0; --left) {
    const bool is_impossible = impossible_left > 0 && random.below(left) < impossible_left;
    if (is_impossible) --impossible_left;
    const auto cards = (is_impossible ? impossible : solvable).next(random);
    if (!cards) return std::unexpected(cards.error());
    held.insert(held.end(), cards->begin(), cards->end());
    if (left > 1 && !solvable.looks_sufficient() && !impossible.looks_sufficient()) continue;
    for (std::size_t first = 0; first < held.size(); first += options.size) {
      if (auto taken = take(std::span(held).subspan(first, options.size)); !taken) return taken;
    }
    held.clear();
  }
  return {};
}

Result<void> list_each(const DealOptions& options, std::optional<bool> solvable,
                       const HandSet& excluded, const Budget& budget,
                       const std::function<Result<void>(std::span<const std::int64_t>)>& take) {
  if (auto fault = find_fault(options)) return std::unexpected(std::move(*fault));
  const HandSpace space(options.size, options.highest, options.rules.faces);
  if (!space.count() || *space.count() > max_deal) {
    return std::unexpected(out_of_range("hands", 1, max_deal));
  }
  HandFilter filter(options.rules, solvable, options.level, budget);
  for (std::uint64_t number = 0; number < *space.count(); ++number) {
    const auto values = space.hand(number);
    if (excluded.contains(values)) continue;
    const auto passes = filter.passes(values);
    if (!passes) return std::unexpected(passes.error());
    if (!*passes) continue;
    if (auto taken = take(values); !taken) return taken;
  }
  return {};
}

Result<std::vector<Puzzle>> deal(const DealOptions& options) {
  std::vector<Puzzle> puzzles;
  const auto dealt = deal_each(options, {}, {}, [&](std::span<const Card> cards) {
    puzzles.push_back(puzzle_of(cards, options.rules));
    return Result<void>();
  });
  if (!dealt) return std::unexpected(dealt.error());
  return puzzles;
}

}  // namespace make24
