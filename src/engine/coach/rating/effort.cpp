#include "engine/coach/rating/effort.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "engine/coach/rating/features.hpp"
#include "engine/positions/deadline.hpp"
#include "engine/positions/way_to_target.hpp"

namespace make24 {
namespace {

constexpr std::size_t openings_tried = 24;
constexpr std::size_t openings_tried_again = 200;
constexpr std::size_t endings_remembered = 50'000;
/// With spare cards, choices of more numbers than this are not compared: the first found is used.
constexpr std::size_t most_to_compare = 6;

/// The effort of finding any one of several ways. A way's chance of being found is e^-effort, and
/// the chances add up.
class Alternatives {
 public:
  void add(double effort, std::span<const Step> opening, std::span<const Step> rest = {}) {
    const double least = std::min(total_, effort);
    total_ = least - std::log1p(std::exp(least - std::max(total_, effort)));

    // Prefer a way without fractions, however low the weights rate one with them.
    const auto awkward = [](const Step& step) { return !step.value.is_whole(); };
    const std::pair rank(
        std::ranges::any_of(opening, awkward) || std::ranges::any_of(rest, awkward),
        comparable(effort));
    if (easiest_ && rank >= easiest_rank_) return;
    easiest_rank_ = rank;
    easiest_.emplace(opening.begin(), opening.end());
    easiest_->insert(easiest_->end(), rest.begin(), rest.end());
  }

  std::optional<Effort> result() && {
    if (!easiest_) return std::nullopt;
    return Effort{total_, std::move(*easiest_)};
  }

 private:
  double total_ = std::numeric_limits<double>::infinity();
  std::optional<std::vector<Step>> easiest_;
  std::pair<bool, double> easiest_rank_;
};

}  // namespace

/// The first steps with a large hand, and the position that they leave.
struct EffortModel::Opening {
  Position position;
  std::vector<Step> steps;
  double effort = 0;

  Opening then(const Step& step, double total) const {
    Opening longer{after(position, step), steps, total};
    longer.steps.push_back(step);
    return longer;
  }
};

Result<std::optional<Effort>> EffortModel::effort(const Position& position, const Budget& budget) {
  return may_leave_cards_ ? effort_with_fewest(position, budget)
                          : effort_with_all(position, budget);
}

void EffortModel::for_each_likely_way(
    const Position& position,
    const std::function<void(std::span<const Step>, double)>& visit) const {
  for (const Opening& opening : easiest_openings(position, openings_tried)) {
    std::vector<Step> way = opening.steps;
    for_each_way(opening.position, rules_, [&](std::span<const Step> rest) {
      way.resize(opening.steps.size());
      way.insert(way.end(), rest.begin(), rest.end());
      visit(way, opening.effort + way_features(opening.position, rest, rules_.target).effort());
    });
  }
}

Result<std::optional<Effort>> EffortModel::effort_with_fewest(const Position& position,
                                                              const Budget& budget) {
  const Deadline deadline(budget);
  const auto shortest = way_to_target(position, with_spare_cards(rules_, true), budget);
  if (!shortest) return std::unexpected(shortest.error());
  if (!*shortest) return std::nullopt;

  const std::vector<Fraction> used = (*shortest)->numbers();
  if (used.size() == 1) return Effort{};
  Alternatives ways;
  for (const Position& choice : used.size() <= most_to_compare
                                    ? choices_from(position, used.size())
                                    : std::vector(1, position_of(used))) {
    // The solver goes first because it is much faster than the model.
    const auto way = way_to_target(choice, rules_, deadline.rest());
    if (!way) return std::unexpected(way.error());
    if (!*way) continue;
    const auto found = effort_with_all(choice, deadline.rest());
    if (!found) return std::unexpected(found.error());
    ways.add((*found)->amount, (*found)->easiest);
  }
  return std::move(ways).result();
}

Result<std::optional<Effort>> EffortModel::effort_with_all(const Position& position,
                                                           const Budget& budget) {
  if (position.size() <= numbers_in_view) return weigh_every_way(position);
  if (auto found = finish(easiest_openings(position, openings_tried))) return found;

  const auto solution = way_to_target(position, rules_, budget);
  if (!solution) return std::unexpected(solution.error());
  if (!*solution) return std::nullopt;
  if (auto found = finish(easiest_openings(position, openings_tried_again))) return found;

  Opening opening{position};
  for (const Step& step : (*solution)->steps()) {
    if (opening.position.size() == numbers_in_view) break;
    opening = opening.then(step, opening.effort + step_features(step, rules_.target).effort());
  }
  return finish({opening});
}

std::optional<Effort> EffortModel::weigh_every_way(const Position& position) const {
  Alternatives ways;
  for_each_way(position, rules_, [&](std::span<const Step> way) {
    ways.add(way_features(position, way, rules_.target).effort(), way);
  });
  auto effort = std::move(ways).result();
  if (effort) effort->amount += hand_features(position, rules_.target).effort();
  return effort;
}

const std::optional<Effort>& EffortModel::ending(const Position& position) {
  if (endings_.size() == endings_remembered) endings_.clear();
  const auto [place, is_new] = endings_.try_emplace(position);
  if (is_new) place->second = weigh_every_way(position);
  return place->second;
}

/// A beam search, so that the time is bounded for any number of cards.
std::vector<EffortModel::Opening> EffortModel::easiest_openings(const Position& position,
                                                                std::size_t width) const {
  const Rules whole = with_fractions(rules_, false);
  std::vector<Opening> openings{{position}};
  for (std::size_t left = position.size(); left > numbers_in_view; --left) {
    std::vector<std::pair<const Opening*, Step>> moves;
    std::vector<std::pair<double, std::size_t>> ranking;
    for (const Opening& opening : openings) {
      for (Step& step : steps_from(opening.position, whole)) {
        ranking.emplace_back(
            comparable(opening.effort + step_features(step, rules_.target).effort()), moves.size());
        moves.emplace_back(&opening, std::move(step));
      }
    }
    std::ranges::sort(ranking);

    std::vector<Opening> longer;
    for (const auto& [effort, place] : ranking) {
      if (longer.size() == width) break;
      Opening next = moves[place].first->then(moves[place].second, effort);
      if (std::ranges::find(longer, next.position, &Opening::position) == longer.end()) {
        longer.push_back(std::move(next));
      }
    }
    openings = std::move(longer);
  }
  return openings;
}

std::optional<Effort> EffortModel::finish(const std::vector<Opening>& openings) {
  Alternatives ways;
  for (const Opening& opening : openings) {
    if (const auto& rest = ending(opening.position)) {
      ways.add(opening.effort + rest->amount, opening.steps, rest->easiest);
    }
  }
  return std::move(ways).result();
}

}  // namespace make24
