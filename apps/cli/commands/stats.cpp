#include <algorithm>

#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/terminal_game/drawing.hpp"
#include "cli/terminal_game/terminal_game.hpp"
#include "engine/text/unicode.hpp"
#include "native/store/file_store.hpp"
#include "play/game/calendar.hpp"
#include "play/household/history/history_csv.hpp"
#include "play/household/household.hpp"

namespace make24::cli {
namespace {

std::string to_json(const std::string& player, const Progress& progress,
                    std::chrono::year_month_day today) {
  const auto seconds = [](std::optional<Duration> time) {
    return time ? std::optional(in_seconds(*time)) : std::nullopt;
  };
  const Tally& total = progress.total;
  std::vector<std::string_view> badges;
  for (const Badge* badge : earned_badges(progress)) badges.push_back(badge->key);
  std::string out;
  JsonLine(out)
      .add("player", player)
      .add("rounds", total.rounds)
      .add("won", total.won)
      .add("won_with_hints", total.won_with_hints)
      .add("gave_up", total.gave_up)
      .add("wrong_tries", total.wrong_tries)
      .add("streak", progress.streak)
      .add("best_streak", progress.best_streak)
      .add("mean_seconds", seconds(total.mean_time()))
      .add("best_seconds", seconds(total.best_time))
      .add("stars", progress.stars())
      .add("days_in_a_row", progress.run_of_days(today))
      .add("badges", badges)
      .end();
  return out;
}

/// Returns nullopt if the history can't be read.
std::optional<std::string> report(Household& household, const std::string& player,
                                  const Invocation& invocation) {
  if (invocation.format == Format::csv) {
    const auto rounds = household.history().rounds(player);
    return rounds ? std::optional(to_csv(player, *rounds)) : std::nullopt;
  }
  if (invocation.format == Format::text) {
    const auto figures = figures_of(household, player);
    return figures ? std::optional(draw_figures(*figures, invocation.language)) : std::nullopt;
  }
  const auto progress = household.history().progress(player, household.today());
  return progress ? std::optional(to_json(player, *progress, household.today())) : std::nullopt;
}

Exit run_stats(const Invocation& invocation) {
  Household household(environment_of_this_computer());
  const std::string player =
      household.known_as(trim(invocation.text(player_option).value_or(household.player())));
  const auto text = report(household, player, invocation);
  const bool is_known = std::ranges::count(household.players(), player) > 0;
  tell_warnings(household, invocation);
  if (!text) return Exit::gave_up;
  if (!is_known) {
    return invocation.fail(message("There is no player “{}”.", excerpt(player)));
  }
  write_output(*text);
  return Exit::yes;
}

}  // namespace

Command stats_command() {
  return {.name = "stats",
          .summary = phrase("Show a player's results"),
          .details = phrase("With --csv it prints the whole history, a row for each round."),
          .options = {player_option, csv_option},
          .examples = {{"stats", phrase("Rounds, wins, streaks and times")},
                       {"stats --csv > history.csv", phrase("Export the history")}},
          .run = run_stats};
}

}  // namespace make24::cli
