#include "engine/dealing/dealer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <list>
#include <utility>
#include <vector>

#include "engine/dealing/hand_picker.hpp"
#include "engine/dealing/tiles.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t hands_between_reports = 256;

Error out_of_range(std::string_view option, std::int64_t lowest, std::int64_t highest) {
  return {.code = ErrorCode::option_out_of_range,
          .detail = fmt::format("{} {}…{}", option, lowest, highest)};
}

/// The share times the count, rounded up or down at random.
std::size_t impossible_count(const DealOptions& options, Random& random) {
  const double exact = options.impossible_share * static_cast<double>(options.count);
  return static_cast<std::size_t>(exact) + (random.chance(exact - std::floor(exact)) ? 1 : 0);
}

std::optional<Error> find_fault_in_deck(const DealOptions& options) {
  if (options.size < min_cards || options.size > max_cards) {
    return out_of_range("size", min_cards, max_cards);
  }
  if (const std::size_t largest = options.largest_size.value_or(options.size);
      largest < options.size || largest > max_cards) {
    return out_of_range("largest_size", static_cast<std::int64_t>(options.size), max_cards);
  }
  // Where colour gives the sign, a rank has none of its own.
  const std::int64_t least = has_negative_suits(options.rules) ? 0 : -max_card;
  if (options.lowest < least || options.lowest > max_card) {
    return out_of_range("lowest", least, max_card);
  }
  if (options.highest < options.lowest || options.highest > max_card) {
    return out_of_range("highest", options.lowest, max_card);
  }
  return find_contradiction(options.rules, options.lowest);
}

/// One for each size.
std::vector<Stock> stocks_for(DealOptions options) {
  std::vector<Stock> stocks;
  const std::size_t largest =
      options.tiles ? options.size : options.largest_size.value_or(options.size);
  for (; options.size <= largest; ++options.size) stocks.emplace_back(options);
  return stocks;
}

/// Hands of one kind in all of a deal's sizes, which are equally likely until one runs out.
class Pickers {
 public:
  Pickers(const std::vector<Stock>& stocks, bool solvable, std::size_t wanted,
          const HandSet& excluded, Patience patience)
      : stocks_(stocks), solvable_(solvable), wanted_(wanted) {
    for (const Stock& stock : stocks) {
      if (!plain_shortage(stock, solvable))
        pickers_.emplace_back(stock, solvable, wanted, excluded, patience);
    }
  }

  std::optional<DealError> find_plain_shortage() const {
    return pickers_.empty() && wanted_ > 0 ? plain_shortage(stocks_.back(), solvable_)
                                           : std::nullopt;
  }

  bool look_sufficient() const {
    return std::ranges::any_of(pickers_, &HandPicker::looks_sufficient);
  }

  std::expected<DealtHand, DealError> next(Random& random, const Budget& budget) {
    if (stocks_.size() == 1) return pickers_.front().next(random, budget);
    while (!pickers_.empty()) {
      const auto picker =
          std::next(pickers_.begin(), static_cast<std::ptrdiff_t>(random.below(pickers_.size())));
      auto hand = picker->next(random, budget);
      if (hand) ++found_;
      if (hand || hand.error().code != ErrorCode::too_few_hands) return hand;
      pickers_.erase(picker);
    }
    return std::unexpected(shortage(stocks_.front().options(), solvable_, wanted_, found_));
  }

 private:
  const std::vector<Stock>& stocks_;
  bool solvable_;
  std::size_t wanted_;
  std::list<HandPicker> pickers_;
  std::size_t found_ = 0;
};

DealError too_many_to_list(const Stock& stock) {
  Error error = out_of_range("hands", 1, max_deal);
  if (stock.hands() && *stock.hands() <= max_deal && stock.targets() > 1) {
    return {std::move(error), message("{} hands with {} targets each are more than the {} that can "
                                      "be listed. Choose fewer targets.",
                                      *stock.hands(), stock.targets(), max_deal)};
  }
  return {std::move(error),
          message("This deck has more than the {} different hands that can be listed. Choose fewer "
                  "cards, or a lower highest card.",
                  max_deal)};
}

}  // namespace

std::optional<Error> find_fault(const DealOptions& options) {
  if (options.count > max_deal) return out_of_range("count", 0, max_deal);
  if (auto fault = options.tiles ? std::nullopt : find_fault_in_deck(options)) return fault;
  if (options.large_tiles.value_or(0) > most_large_tiles) {
    return out_of_range("large_tiles", 0, most_large_tiles);
  }
  const double share = options.impossible_share;
  if (std::isnan(share) || share < 0 || share > 1) return out_of_range("impossible_share", 0, 1);
  if (const auto& targets = options.targets) {
    if (targets->from < -max_target || targets->to < targets->from || targets->to > max_target) {
      return out_of_range("targets", -max_target, max_target);
    }
    if (auto fault = find_contradiction(options.rules, targets->from)) return fault;
  }
  if ((options.tiles || options.krypto) && has_negative_suits(options.rules)) {
    return Error{.code = ErrorCode::option_out_of_range,
                 .detail = "red_negative (only with playing cards)"};
  }
  return find_fault(Puzzle{std::vector<std::int64_t>(min_cards), options.rules});
}

std::expected<void, DealError> deal_puzzles(
    const DealOptions& options, const HandSet& excluded, const Budget& budget,
    const std::function<Result<void>(const DealtHand&)>& take, Patience patience) {
  if (auto fault = find_fault(options)) return std::unexpected(std::move(*fault));
  if (options.count == 0) return {};
  Random random(options.seed);
  std::size_t impossible_left = impossible_count(options, random);
  const std::vector<Stock> stocks = stocks_for(options);
  Pickers solvable(stocks, true, options.count - impossible_left, excluded, patience);
  Pickers impossible(stocks, false, impossible_left, excluded, patience);
  for (const Pickers* pickers : {&solvable, &impossible}) {
    if (auto plain = pickers->find_plain_shortage()) return std::unexpected(std::move(*plain));
  }

  std::vector<DealtHand> held;
  const auto hand_over = [&]() -> std::expected<void, DealError> {
    for (const DealtHand& hand : std::exchange(held, {})) {
      if (auto taken = take(hand); !taken) return std::unexpected(std::move(taken.error()));
    }
    return {};
  };
  for (std::size_t left = options.count; left > 0; --left) {
    const bool is_impossible = impossible_left > 0 && random.below(left) < impossible_left;
    if (is_impossible) --impossible_left;
    auto hand = (is_impossible ? impossible : solvable).next(random, budget);
    if (!hand) {
      // On giving up, still deliver the hands found so far.
      const auto handed =
          hand.error().code == ErrorCode::gave_up ? hand_over() : std::expected<void, DealError>();
      return handed ? std::unexpected(std::move(hand.error())) : handed;
    }
    held.push_back(std::move(*hand));
    if (solvable.look_sufficient() || impossible.look_sufficient()) {
      if (auto handed = hand_over(); !handed) return handed;
    } else if (budget.progress) {
      budget.progress(static_cast<double>(held.size()) / static_cast<double>(options.count));
    }
  }
  return hand_over();
}

std::expected<void, DealError> list_each(const DealOptions& options, std::optional<bool> solvable,
                                         const HandSet& excluded, const Budget& budget,
                                         const std::function<Result<void>(const Puzzle&)>& take) {
  if (auto fault = find_fault(options)) return std::unexpected(std::move(*fault));
  const std::vector<Stock> stocks = stocks_for(options);
  std::uint64_t count = 0;
  for (const Stock& stock : stocks) {
    if (!stock.hands() || *stock.hands() > (max_deal - count) / stock.targets()) {
      return std::unexpected(too_many_to_list(stock));
    }
    count += *stock.hands() * stock.targets();
  }
  HandFilter filter(solvable, options.level);
  std::uint64_t done = 0;
  for (const Stock& stock : stocks) {
    for (std::uint64_t number = 0; number < *stock.hands() * stock.targets(); ++number, ++done) {
      if (budget.stop.stop_requested()) return std::unexpected(Error{ErrorCode::gave_up});
      if (budget.progress && done % hands_between_reports == 0) {
        budget.progress(static_cast<double>(done) / static_cast<double>(count));
      }
      const Puzzle puzzle = stock.puzzle(number / stock.targets(), number % stock.targets());
      if (excluded.contains(puzzle.cards)) continue;
      const auto passes = filter.passes(puzzle, budget);
      if (!passes) return std::unexpected(passes.error());
      if (!*passes) continue;
      if (auto taken = take(puzzle); !taken) return std::unexpected(std::move(taken.error()));
    }
  }
  return {};
}

DealOptions krypto_deal() {
  return {.size = 5,
          .rules = with_fractions({}, false),
          .targets = TargetRange{krypto_deck.lowest, krypto_deck.highest},
          .krypto = true};
}

DealOptions countdown_deal() {
  return {.rules = with_countdown({}), .targets = countdown_targets, .tiles = true};
}

Result<std::vector<Puzzle>> deal(const DealOptions& options) {
  std::vector<Puzzle> puzzles;
  const auto dealt = deal_puzzles(options, {}, {}, [&](const DealtHand& hand) {
    puzzles.push_back(hand.puzzle);
    return Result<void>();
  });
  if (!dealt) return std::unexpected(dealt.error());
  return puzzles;
}

}  // namespace make24
