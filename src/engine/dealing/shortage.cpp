#include "engine/dealing/shortage.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "engine/dealing/hand_filter.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

DealError no_hand(Message reason) {
  return {{.code = ErrorCode::too_few_hands, .detail = "0"}, std::move(reason)};
}

}  // namespace

DealError::DealError(Error error) : Error(std::move(error)), reason(to_message(*this)) {}

DealError::DealError(Error error, Message why) : Error(std::move(error)), reason(std::move(why)) {}

std::optional<DealError> plain_shortage(const Stock& stock, bool solvable) {
  const DealOptions& options = stock.options();
  if (!stock.fills_a_hand()) {
    return no_hand(
        message("The deck has four of each card from {} to {}, too few for a hand of {}.",
                options.lowest, options.highest, options.size));
  }
  if (!solvable) return std::nullopt;
  const std::vector<std::int64_t> best = stock.best_hand();
  const std::int64_t target =
      options.targets ? std::clamp<std::int64_t>(0, options.targets->from, options.targets->to)
                      : options.rules.target;
  const std::int64_t ceiling = ceiling_of(best, options.rules);
  if (std::abs(target) > ceiling && !allows(options.rules, Operator::multiply)) {
    return no_hand(message("No hand can make {}: {} cards add up to {} at the most.", target,
                           best.size(), ceiling));
  }
  if (std::abs(target) > ceiling) {
    return no_hand(
        message("No hand can make {}: it is too large for {} such cards.", target, best.size()));
  }
  if (best.size() == min_cards && options.level.value_or(Level::easy) != Level::easy) {
    return no_hand(message("Hands of two cards are always easy."));
  }
  return std::nullopt;
}

DealError shortage(const DealOptions& options, bool solvable, std::uint64_t wanted,
                   std::uint64_t found, bool estimated) {
  const std::string count = (estimated ? "≈" : "") + std::to_string(found);
  Error error{.code = ErrorCode::too_few_hands, .detail = count};
  if (!solvable) {
    return {std::move(error),
            message("Too few hands with no solution meet these conditions: there are {}, and the "
                    "deal needs {}.",
                    count, wanted)};
  }
  if (options.level) {
    return {std::move(error),
            message("Too few hands of the level “{}” meet these conditions: there are {}, and the "
                    "deal needs {}.",
                    to_message(*options.level), count, wanted)};
  }
  return {
      std::move(error),
      message("Too few solvable hands meet these conditions: there are {}, and the deal needs {}.",
              count, wanted)};
}

}  // namespace make24
