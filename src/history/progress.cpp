#include "history/progress.hpp"

#include <algorithm>

namespace make24 {

using namespace std::chrono;

void Tally::add(const RoundRecord& round) {
  ++rounds;
  wrong_tries += round.wrong_tries;
  if (round.ending == Ending::gave_up) ++gave_up;
  if (round.ending != Ending::won) return;
  ++won;
  if (round.hints > 0) ++won_with_hints;
  if (round.mode == Mode::find_all) return;
  ++timed_wins;
  winning_time += round.time;
  if (round.hints == 0) best_time = std::min(best_time.value_or(round.time), round.time);
}

std::optional<Duration> Tally::mean_time() const {
  return timed_wins == 0 ? std::nullopt : std::optional(winning_time / timed_wins);
}

Progress::Progress(year_month_day today) {
  const sys_days this_monday = sys_days(today) - (weekday(today) - Monday);
  for (std::size_t week = 0; week < weeks_shown; ++week) {
    weeks[week].monday = this_monday - std::chrono::weeks(weeks_shown - 1 - week);
  }
}

void Progress::add(const RoundRecord& round, year_month_day date) {
  total.add(round);
  streak = round.ending == Ending::won ? streak + 1 : 0;
  best_streak = std::max(best_streak, streak);
  if (round.level) levels.at(std::to_underlying(*round.level)).add(round);
  if (round.trait) traits[*round.trait].add(round);
  const auto week = floor<std::chrono::weeks>(sys_days(date) - weeks.front().monday).count();
  if (week >= 0 && week < std::ssize(weeks)) weeks.at(week).tally.add(round);
}

std::vector<std::pair<Trait, Tally>> Progress::most_missed() const {
  std::vector<std::pair<Trait, Tally>> kinds(traits.begin(), traits.end());
  std::erase_if(kinds, [](const auto& kind) { return kind.second.missed() == 0; });
  std::ranges::stable_sort(kinds, [](const auto& a, const auto& b) {
    return a.second.missed() * b.second.rounds > b.second.missed() * a.second.rounds;
  });
  return kinds;
}

}  // namespace make24
