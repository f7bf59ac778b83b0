#include "present/game/player/progress_charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "play/game/calendar.hpp"

namespace make24 {
namespace {

using Columns = std::vector<std::pair<Message, Tally>>;

double share_of(std::int64_t part, std::int64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

Message figure(std::int64_t count) { return verbatim(std::to_string(count)); }
Message no_figure() { return verbatim("–"); }

Message seconds(std::optional<Duration> time) {
  return time ? message("{:.1f} s", in_seconds(*time)) : no_figure();
}

ProgressChart wins_chart(Message title, const Columns& columns) {
  ProgressChart chart{.title = std::move(title)};
  for (const auto& [label, tally] : columns) {
    ProgressBar& bar = chart.bars.emplace_back(ProgressBar{.label = label, .value = no_figure()});
    if (tally.rounds == 0) continue;
    bar.share = share_of(tally.won, tally.rounds);
    bar.value = verbatim(std::to_string(std::lround(100 * *bar.share)) + '%');
  }
  return chart;
}

ProgressChart times_chart(Message title, const Columns& columns) {
  Duration longest(1);
  for (const auto& [label, tally] : columns) {
    longest = std::max(longest, tally.mean_time().value_or(longest));
  }
  ProgressChart chart{.title = std::move(title)};
  for (const auto& [label, tally] : columns) {
    ProgressBar& bar = chart.bars.emplace_back(ProgressBar{.label = label, .value = no_figure()});
    if (const auto time = tally.mean_time()) {
      bar.share = share_of(time->count(), longest.count());
      bar.value = figure(std::llround(in_seconds(*time)));
    }
  }
  return chart;
}

ProgressChart misses_chart(const Progress& progress) {
  constexpr std::size_t most_kinds = 4;
  ProgressChart chart{.title = message("Kinds of hand that are missed most"),
                      .note = message("A win with hints counts as a miss here."),
                      .is_upright = false};
  for (const auto& [trait, tally] : progress.most_missed()) {
    if (chart.bars.size() == most_kinds) break;
    chart.bars.push_back({to_message(trait), share_of(tally.missed(), tally.rounds),
                          message_in("count", "{} of {}", tally.missed(), tally.rounds)});
  }
  return chart;
}

Columns weeks_of(const Progress& progress) {
  Columns columns;
  for (const auto& [monday, tally] : progress.weeks) {
    const std::chrono::year_month_day date(monday);
    columns.emplace_back(
        message_in("month and day", "{0}/{1}", unsigned{date.month()}, unsigned{date.day()}),
        tally);
  }
  return columns;
}

Columns levels_of(const Progress& progress) {
  Columns columns;
  for (std::size_t level = 0; level < progress.levels.size(); ++level) {
    columns.emplace_back(to_message(static_cast<Level>(level)), progress.levels.at(level));
  }
  return columns;
}

}  // namespace

std::vector<ProgressFigure> progress_figures(const Progress& progress, double rating) {
  const Tally& total = progress.total;
  return {{message("Rounds"), figure(total.rounds)},
          {message("Wins"), figure(total.won)},
          {message("Wins with hints"), figure(total.won_with_hints)},
          {message("Give-ups"), figure(total.gave_up)},
          {message("Wrong tries"), figure(total.wrong_tries)},
          {message("Days played"), figure(std::ssize(progress.days))},
          {message("Streak"), figure(progress.streak)},
          {message("Best streak"), figure(progress.best_streak)},
          {message("Most days in a row"), figure(progress.best_run_of_days())},
          {message("Average time"), seconds(total.mean_time())},
          {message("Best time"), seconds(total.best_time)},
          {message("Rating out of 100"), figure(std::llround(rating))}};
}

std::vector<ProgressChart> progress_charts(const Progress& progress) {
  const Columns weeks = weeks_of(progress);
  const Columns levels = levels_of(progress);
  std::vector charts{wins_chart(message("Hands won, week by week"), weeks),
                     times_chart(message("Seconds for a win, week by week"), weeks),
                     wins_chart(message("Hands won, by level"), levels),
                     times_chart(message("Seconds for a win, by level"), levels),
                     misses_chart(progress)};
  charts.front().note = message("Practice aims at three wins in four, so the hands get harder.");
  std::erase_if(charts, [](const ProgressChart& chart) {
    return std::ranges::none_of(chart.bars,
                                [](const ProgressBar& bar) { return bar.share.has_value(); });
  });
  return charts;
}

std::optional<ProgressChart> countdown_chart(const CountdownResults& results) {
  if (results.games == 0) return std::nullopt;
  ProgressChart chart{.title = message("Countdown"),
                      .note = plural("{0} game, with {1:.1f} points on average.",
                                     "{0} games, with {1:.1f} points on average.", results.games,
                                     share_of(results.points, results.games)),
                      .is_upright = false};
  constexpr std::array scores{std::pair{10, phrase("Exactly on target")},
                              std::pair{7, phrase("Within 5")}, std::pair{5, phrase("Within 10")},
                              std::pair{0, phrase("Further away")}};
  for (const auto& [points, label] : scores) {
    const auto found = results.games_by_points.find(points);
    const std::int64_t games = found == results.games_by_points.end() ? 0 : found->second;
    chart.bars.push_back({label, share_of(games, results.games), figure(games)});
  }
  return chart;
}

}  // namespace make24
