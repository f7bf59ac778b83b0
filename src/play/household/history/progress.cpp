#include "play/household/history/progress.hpp"

#include <algorithm>
#include <bit>

#include "play/game/calendar.hpp"

namespace make24 {
namespace {

using std::chrono::sys_days;
using std::chrono::year_month_day;

constexpr std::chrono::days one_day(1);
constexpr Duration quick_time = std::chrono::seconds(10);

void count_feats(const RoundRecord& round, Feats& feats) {
  const ModeTraits& mode = traits_of(round.mode);
  // A hand that the player set neither earns a badge nor breaks a streak.
  if (round.origin == Origin::set || !mode.earns_badges) return;
  feats.streak = round.won_unaided() ? feats.streak + 1 : 0;
  feats.best_streak = std::max(feats.best_streak, feats.streak);
  if (!round.won_unaided()) return;
  if (mode.closeness_counts) {
    if (round.distance == 0) ++feats.exact_countdowns;
    return;
  }
  if (mode.is_timed && round.level >= Level::medium && round.time <= quick_time) {
    ++feats.quick_wins;
  }
  if (round.level == Level::expert) ++feats.expert_hands;
  if (round.trait == Trait::fraction) ++feats.fraction_hands;
  if (round.answer == "none" && round.wrong_tries == 0) ++feats.impossible_hands;
  if (mode.wants_every_way) ++feats.all_found;
}

}  // namespace

void Tally::add(const RoundRecord& round) {
  ++rounds;
  wrong_tries += round.wrong_tries;
  if (round.ending == Ending::gave_up) ++gave_up;
  if (round.ending != Ending::won) return;
  ++won;
  if (round.hints > 0) ++won_with_hints;
  if (!traits_of(round.mode).is_timed) return;
  ++timed_wins;
  winning_time += round.time;
  if (round.hints == 0) best_time = std::min(best_time.value_or(round.time), round.time);
}

void Tally::add(const Tally& other) {
  rounds += other.rounds;
  won += other.won;
  won_with_hints += other.won_with_hints;
  gave_up += other.gave_up;
  wrong_tries += other.wrong_tries;
  timed_wins += other.timed_wins;
  winning_time += other.winning_time;
  if (other.best_time && (!best_time || other.best_time < best_time)) best_time = other.best_time;
}

std::optional<Duration> Tally::mean_time() const {
  return timed_wins == 0 ? std::nullopt : std::optional(winning_time / timed_wins);
}

void RecentRounds::add(bool is_missed) {
  misses_ = (misses_ << 1U | (is_missed ? 1U : 0U)) & ((1U << unsigned{most}) - 1);
  rounds_ = std::min(rounds_ + 1, most);
}

int RecentRounds::missed() const { return std::popcount(misses_); }

void Achievements::add(const RoundRecord& round, year_month_day date) {
  total.add(round);
  streak = round.ending == Ending::won ? streak + 1 : 0;
  best_streak = std::max(best_streak, streak);
  days.try_emplace(days.end(), sys_days(date))->second.add(round);
  count_feats(round, feats);
  // The help that a lesson gives unasked is no sign of weakness.
  if (traits_of(round.mode).closeness_counts || round.origin == Origin::guided) return;
  if (round.level) levels.at(std::to_underlying(*round.level)).add(round);
  if (round.trait) traits[*round.trait].add(round);
  // Missing one of a hand's many solutions shows no weakness in its easiest strategy.
  if (!round.hand_strategy.empty() && !traits_of(round.mode).wants_every_way) {
    strategies[round.hand_strategy].add(!round.won_unaided());
  }
}

void Achievements::add(const MatchRecord& match) {
  // Two devices, or an earlier release, may have stored a second result for one day.
  const bool is_daily = match.mode == Mode::daily || match.variant == daily_countdown_variant;
  if (is_daily && ++dailies[print_date(match.date) + match.variant] > 1) return;
  if (match.mode == Mode::sprint) best_sprint = std::max(best_sprint, match.score);
  if (match.mode == Mode::daily) {
    if (match.score >= hands_in_a_daily) ++feats.perfect_dailies;
  } else if (traits_of(match.mode).earns_stars) {
    int& best = stop_stars[match.variant];
    best = std::max(best, match.score);
  } else if (match.mode == Mode::countdown) {
    ++countdown.games;
    countdown.points += match.score;
    ++countdown.games_by_points[match.score];
  }
}

int Achievements::run_of_days(year_month_day today) const { return run_up_to(today, days); }

int Achievements::best_run_of_days() const {
  int best = 0;
  int run = 0;
  sys_days previous;
  for (const auto& [day, tally] : days) {
    run = day - std::exchange(previous, day) == one_day ? run + 1 : 1;
    best = std::max(best, run);
  }
  return best;
}

std::vector<std::pair<Trait, Tally>> Achievements::most_missed() const {
  std::vector<std::pair<Trait, Tally>> kinds(traits.begin(), traits.end());
  std::erase_if(kinds, [](const auto& kind) { return kind.second.missed() == 0; });
  std::ranges::stable_sort(kinds, [](const auto& a, const auto& b) {
    return a.second.missed() * b.second.rounds > b.second.missed() * a.second.rounds;
  });
  return kinds;
}

std::vector<std::pair<std::string, RecentRounds>> Achievements::weak_strategies() const {
  std::vector<std::pair<std::string, RecentRounds>> weak(strategies.begin(), strategies.end());
  std::erase_if(weak, [](const auto& kind) {
    return kind.second.missed() < 2 || kind.second.missed() * 3 < kind.second.rounds();
  });
  std::ranges::stable_sort(weak, [](const auto& a, const auto& b) {
    return a.second.missed() * b.second.rounds() > b.second.missed() * a.second.rounds();
  });
  return weak;
}

Progress::Progress(Achievements achieved, year_month_day today)
    : Achievements(std::move(achieved)) {
  sys_days monday = sys_days(today) - (std::chrono::weekday(today) - std::chrono::Monday) -
                    std::chrono::weeks(weeks_shown - 1);
  for (Week& week : weeks) {
    week.monday = monday;
    monday += std::chrono::weeks(1);
    for (auto day = days.lower_bound(week.monday); day != days.lower_bound(monday); ++day) {
      week.tally.add(day->second);
    }
  }
}

}  // namespace make24
