#include "present/game/player/progress_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/dealing/table_deal.hpp"
#include "play/game/calendar.hpp"
#include "play/game/lessons/lesson.hpp"
#include "play/household/history/history_csv.hpp"
#include "present/game/links.hpp"
#include "present/game/player/players_page.hpp"
#include "present/game/player/prizes_page.hpp"
#include "present/game/player/progress_charts.hpp"

namespace make24 {
namespace {

using std::chrono::sys_days;

constexpr std::array weekday_labels{phrase_in("weekday", "Sun"), phrase_in("weekday", "Mon"),
                                    phrase_in("weekday", "Tue"), phrase_in("weekday", "Wed"),
                                    phrase_in("weekday", "Thu"), phrase_in("weekday", "Fri"),
                                    phrase_in("weekday", "Sat")};

Message standing_at(Level level) {
  constexpr std::array words{
      phrase("Every hand makes you stronger."), phrase("You are ready for medium hands."),
      phrase("You are ready for hard hands."), phrase("You are ready for expert hands!")};
  return words.at(std::to_underlying(level));
}

std::vector<ProgressHighlight> highlights_of(const Progress& progress, sys_days today,
                                             std::optional<int> best_sprint) {
  const int run = progress.run_of_days(today);
  return {{ProgressTopic::stars, progress.stars(),
           message("Stars, out of {}", stops().size() * most_stars), "#/learn"},
          {ProgressTopic::days, run, message("Days in a row"), "#/daily"},
          {ProgressTopic::wins, progress.total.won, message("Hands won"), "#/play"},
          {ProgressTopic::sprint, best_sprint.value_or(0), message("Best sprint"), "#/sprint"}};
}

std::vector<ProgressDay> last_seven_days(const Progress& progress, sys_days today) {
  std::vector<ProgressDay> days;
  for (sys_days day = today - std::chrono::days(6); day <= today; day += std::chrono::days(1)) {
    const auto found = progress.days.find(day);
    const std::int64_t rounds = found == progress.days.end() ? 0 : found->second.rounds;
    const Message label =
        day == today ? phrase("Today") : weekday_labels.at(std::chrono::weekday(day).c_encoding());
    days.push_back({.label = label,
                    .description = plural("{1}: {0} round", "{1}: {0} rounds", rounds, label),
                    .played = rounds > 0,
                    .is_today = day == today});
  }
  return days;
}

Message record_of(const RecentRounds& recent) {
  const int won = recent.rounds() - recent.missed();
  return won == 0 ? message("These hands have been tricky so far.")
                  : message("You won {} of the last {} on your own.", won, recent.rounds());
}

std::vector<ProgressWeakness> weaknesses_of(const Progress& progress, const HouseRules& house) {
  std::vector<ProgressWeakness> weaknesses;
  for (const auto& [key, recent] : progress.weak_strategies()) {
    const auto strategy = read_strategy(key);
    const bool can_be_practised = strategy && may_work(*strategy, house.deal_options());
    if (!can_be_practised || strategy == Strategy::single_card) continue;
    ProgressWeakness& weakness = weaknesses.emplace_back(
        ProgressWeakness{.title = to_message(*strategy),
                         .tip = tip_for(*strategy, house.rules),
                         .record = record_of(recent),
                         .practice_link = fmt::format("#/play?strategy={}", key)});
    if (const Lesson* lesson = lesson_for(*strategy, house.rules)) {
      weakness.lesson_link = link_to(*lesson);
    }
  }
  return weaknesses;
}

std::vector<ProgressBadge> badges_of(const Progress& progress) {
  std::vector<ProgressBadge> badges;
  for (const Badge& badge : all_badges()) {
    ProgressBadge& shown = badges.emplace_back(ProgressBadge{.key = std::string(badge.key),
                                                             .title = badge.title,
                                                             .feat = badge.feat,
                                                             .earned = badge.is_earned(progress)});
    const std::int64_t count = badge.count(progress);
    shown.standing = shown.earned ? message_in("badge", "Earned") : message_in("badge", "Not yet");
    if (shown.earned || count == 0) continue;
    shown.share = static_cast<double>(count) / static_cast<double>(badge.goal);
    shown.standing = message_in("count", "{} of {}", count, badge.goal);
  }
  std::ranges::stable_partition(badges, &ProgressBadge::earned);
  return badges;
}

std::string csv_name(const Household& household) {
  std::string name = household.player().empty() ? "" : household.player() + '-';
  std::ranges::replace_if(
      name, [](char sign) { return std::string_view(R"(/\:*?"<>| )").contains(sign); }, '_');
  return fmt::format("make24-{}{}.csv", name, print_date(household.today()));
}

Message unreadable() { return message("The history cannot be read."); }

Reply<ProgressScreen> progress_screen(Household& household) {
  const auto today = household.today();
  const auto progress = household.history().progress(household.player(), today);
  if (!progress) return std::unexpected(unreadable());
  const Choices own = household.choices();
  const Past past = household.history().past(household.player(), own.house, own.starting_level);
  ProgressScreen screen{
      .player = app_player(household),
      .rank = rank_view(static_cast<int>(progress->stars())),
      .standing = message("Play a few hands, and watch this page fill up."),
      .has_played = progress->total.rounds > 0,
      .highlights = highlights_of(
          *progress, today,
          household.history().best_score(household.player(), Mode::sprint, own.house)),
      .days = last_seven_days(*progress, today),
      .weaknesses = weaknesses_of(*progress, own.house),
      .badges = badges_of(*progress),
      .countdown = countdown_chart(progress->countdown)};
  screen.badges_summary =
      message_in("count", "{} of {}", std::ranges::count_if(screen.badges, &ProgressBadge::earned),
                 screen.badges.size());
  if (screen.has_played) {
    screen.standing = standing_at(past.skill.level());
    screen.figures = progress_figures(*progress, past.skill.rating());
    screen.charts = progress_charts(*progress);
  }
  return screen;
}

}  // namespace

std::optional<std::vector<ProgressFigure>> figures_of(Household& household,
                                                      const std::string& player) {
  const auto progress = household.history().progress(player, household.today());
  if (!progress) return std::nullopt;
  const Choices own = household.choices_of(player);
  return progress_figures(
      *progress, household.history().past(player, own.house, own.starting_level).skill.rating());
}

void add_progress_routes(Routes& routes, Household& household) {
  routes.add<Nothing>("progress.show",
                      [&](const Nothing&, const Call&) { return progress_screen(household); });
  routes.add<Nothing>("progress.csv", [&](const Nothing&, const Call&) -> Reply<HistoryFile> {
    const auto rounds = household.history().rounds(household.player());
    if (!rounds) return std::unexpected(unreadable());
    return HistoryFile{csv_name(household), "text/csv", {to_csv(household.player(), *rounds)}};
  });
}

}  // namespace make24
