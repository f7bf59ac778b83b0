#include "school/worksheets/choosing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "engine/dealing/dealer.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

using Hands = std::vector<ChosenHand>;
using Chosen = std::expected<Hands, DealError>;

constexpr std::size_t level_count = 4;

DealError too_few(std::size_t found, Message why) {
  return {{.code = ErrorCode::too_few_hands, .detail = std::to_string(found)}, std::move(why)};
}

/// How many extra hands to deal in search of a missing level: fewer for large, slow hands.
std::size_t further_hands(const DealOptions& deal) {
  const std::size_t size = deal.largest_size.value_or(deal.size);
  if (deal.tiles || size == 6) return (2 * deal.count) + 30;
  if (size > 6) return size == 7 ? deal.count : 0;
  return (4 * deal.count) + 200;
}

/// Keeps hands until each level has a quarter of every sheet. Easier levels get the remainder.
class LevelSpread {
 public:
  LevelSpread(std::size_t per_sheet, std::size_t versions) : wanted_(per_sheet * versions) {
    for (std::size_t place = 0; place < per_sheet; ++place)
      room_.at(place % level_count) += versions;
  }

  bool is_full() const { return kept_.size() == wanted_; }

  void offer(ChosenHand hand) {
    std::size_t& room = room_.at(std::to_underlying(hand.rating.level.value_or(Level::easy)));
    (room > 0 ? kept_ : spare_).push_back(std::move(hand));
    if (room > 0) --room;
  }

  /// Other levels make up for one that has too few. Enough hands must have been offered.
  Hands take() {
    std::copy_n(spare_.begin(), wanted_ - kept_.size(), std::back_inserter(kept_));
    return std::move(kept_);
  }

 private:
  std::size_t wanted_;
  std::array<std::size_t, level_count> room_{};
  Hands kept_;
  Hands spare_;
};

class Chooser {
 public:
  Chooser(const WorksheetOptions& options, const Budget& budget)
      : options_(options), whole_(budget), each_(budget), seen_(options.excluded) {
    if (budget.progress) each_.progress = [this](double share) { report(share); };
  }

  Chosen own_hands(std::vector<Message>& warnings) {
    Hands hands;
    std::set<std::pair<std::vector<std::int64_t>, std::int64_t>> listed;
    for (const Puzzle& puzzle : options_.own_hands) {
      const std::string cards = print_cards(puzzle.cards);
      auto sorted = puzzle.cards;
      std::ranges::sort(sorted);
      if (!listed.emplace(std::move(sorted), puzzle.rules.target).second) {
        warnings.push_back(message("{} is there more than once, and is printed once.", cards));
        continue;
      }
      auto hand = rated({with_suits(puzzle), puzzle});
      if (!hand) return std::unexpected(std::move(hand.error()));
      if (!hand->solution) {
        warnings.push_back(message("{} can't make {}. The sheet says that some hands may not.",
                                   cards, puzzle.rules.target));
      }
      hands.push_back(std::move(*hand));
    }
    if (hands.size() >= options_.versions) return hands;
    return std::unexpected(too_few(hands.size(), plural("{} hand is too few for {} versions.",
                                                        "{} hands are too few for {} versions.",
                                                        hands.size(), options_.versions)));
  }

  /// Each version gets the same number of impossible hands, and at least one if any were asked for.
  Chosen dealt_hands() {
    const std::size_t count = options_.deal.count;
    const double share = options_.deal.impossible_share;
    const auto impossible =
        std::max(static_cast<std::size_t>(std::llround(share * static_cast<double>(count))),
                 std::size_t{share > 0 ? 1U : 0U});
    const auto without_solution = deal(batch(impossible * options_.versions, false));
    if (!without_solution) return without_solution;
    Chosen hands = solvable_hands(count - impossible);
    if (hands) hands->insert(hands->end(), without_solution->begin(), without_solution->end());
    return hands;
  }

 private:
  DealOptions batch(std::size_t count, bool solvable) const {
    DealOptions options = options_.deal;
    options.count = count;
    options.impossible_share = solvable ? 0 : 1;
    return options;
  }

  Chosen solvable_hands(std::size_t per_sheet) {
    DealOptions wanted = batch(per_sheet * options_.versions, true);
    if (options_.strategy) return by_strategy(*options_.strategy, wanted);
    Chosen first = deal(wanted);
    if (!first || wanted.level) return first;

    LevelSpread spread(per_sheet, options_.versions);
    for (ChosenHand& hand : *first) spread.offer(std::move(hand));
    std::size_t left = further_hands(wanted);
    wanted.count = (wanted.count / 2) + 4;
    while (!spread.is_full() && std::min(left, wanted.count) > 0) {
      wanted.count = std::min(left, wanted.count);
      ++wanted.seed;
      Chosen more = deal(wanted);
      if (more) {
        for (ChosenHand& hand : *more) spread.offer(std::move(hand));
        left -= wanted.count;
      } else if (more.error().code == ErrorCode::too_few_hands) {
        wanted.count /= 2;
      } else {
        return more;
      }
    }
    return spread.take();
  }

  Chosen by_strategy(Strategy strategy, const DealOptions& wanted) {
    if (auto reason = why_no_hand(wanted)) return std::unexpected(too_few(0, std::move(*reason)));
    Random random(wanted.seed);
    Hands hands;
    while (hands.size() < wanted.count) {
      auto dealt = deal_for(strategy, wanted, random, seen_);
      const Puzzle puzzle = dealt ? puzzle_of(dealt->cards, wanted.rules) : Puzzle{};
      if (!dealt || seen_.contains(puzzle.cards)) {
        return std::unexpected(too_few(hands.size(), shortage_for(strategy, hands.size())));
      }
      auto hand = rated({std::move(dealt->cards), puzzle});
      if (!hand) return std::unexpected(std::move(hand.error()));
      hand->solution = std::move(dealt->solution);
      hands.push_back(std::move(*hand));
    }
    return hands;
  }

  static Message shortage_for(Strategy strategy, std::size_t found) {
    if (found == 0) {
      return message("No hand for “{}” turns up with these cards and rules.", to_message(strategy));
    }
    return plural("Only {} hand for “{}” turns up with these cards and rules.",
                  "Only {} hands for “{}” turn up with these cards and rules.", found,
                  to_message(strategy));
  }

  /// Hands that were not dealt before.
  Chosen deal(const DealOptions& wanted) {
    std::vector<DealtHand> dealt;
    const auto done = deal_puzzles(
        wanted, seen_, each_,
        [&](const DealtHand& hand) {
          dealt.push_back(hand);
          return Result<void>();
        },
        patience_for(each_));
    if (!done) return std::unexpected(done.error());
    Hands hands;
    for (DealtHand& next : dealt) {
      // Rating a hand that is known to be impossible would only prove that again.
      auto hand = wanted.impossible_share == 0 ? rated(std::move(next))
                                               : ChosenHand{next.cards, next.puzzle};
      if (!hand) return std::unexpected(std::move(hand.error()));
      hands.push_back(std::move(*hand));
    }
    return hands;
  }

  Result<ChosenHand> rated(DealtHand hand) {
    if (each_.stop.stop_requested()) return std::unexpected(Error{ErrorCode::gave_up});
    auto assessment = assess(hand.puzzle, each_);
    if (!assessment) return std::unexpected(std::move(assessment.error()));
    seen_.insert(hand.puzzle.cards);
    ++rated_;
    report(0);
    return ChosenHand{std::move(hand.cards), std::move(hand.puzzle), assessment->rating,
                      std::move(assessment->easiest)};
  }

  void report(double share_of_a_hand) {
    const std::size_t all = options_.own_hands.empty() ? options_.deal.count * options_.versions
                                                       : options_.own_hands.size();
    const double done = (static_cast<double>(rated_) + share_of_a_hand) / static_cast<double>(all);
    reported_ = std::clamp(done, reported_, 1.0);  // A hand may take several searches.
    if (whole_.progress) whole_.progress(reported_);
  }

  const WorksheetOptions& options_;
  const Budget& whole_;
  Budget each_;
  HandSet seen_;
  std::size_t rated_ = 0;
  double reported_ = 0;
};

}  // namespace

std::expected<std::vector<ChosenHand>, DealError> choose_hands(const WorksheetOptions& options,
                                                               const Budget& budget,
                                                               std::vector<Message>& warnings) {
  Chooser chooser(options, budget);
  return options.own_hands.empty() ? chooser.dealt_hands() : chooser.own_hands(warnings);
}

}  // namespace make24
