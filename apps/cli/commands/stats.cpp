#include <algorithm>

#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/terminal_game/drawing.hpp"
#include "cli/terminal_game/terminal_game.hpp"
#include "game/calendar.hpp"
#include "history/export.hpp"
#include "text/unicode.hpp"

namespace make24::cli {
namespace {

std::string to_json(const std::string& player, const Progress& progress) {
  const auto seconds = [](std::optional<Duration> time) {
    return time ? std::optional(in_seconds(*time)) : std::nullopt;
  };
  const Tally& total = progress.total;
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
      .end();
  return out;
}

/// Nothing if the history can't be read.
std::optional<std::string> report(Session& session, const std::string& player,
                                  const Invocation& invocation) {
  if (invocation.format == Format::csv) {
    const auto rounds = session.history().rounds(player);
    return rounds ? std::optional(to_csv(player, *rounds)) : std::nullopt;
  }
  const auto progress = session.history().progress(player, session.today());
  if (!progress) return std::nullopt;
  return invocation.format == Format::json ? to_json(player, *progress)
                                           : draw_progress(*progress, invocation.language);
}

Exit run(const Invocation& invocation) {
  Session session(Environment::of_this_computer());
  const std::string player(
      trim(invocation.text(player_option).value_or(session.settings().player)));
  const auto text = report(session, player, invocation);
  const bool is_known = std::ranges::count(session.players(), player) > 0;
  tell_warnings(session, invocation);
  if (!text) return Exit::gave_up;
  if (!is_known) {
    return invocation.fail(
        message("There is no player “{}”.", "没有叫“{}”的玩家。", excerpt(player)));
  }
  write_output(*text);
  return Exit::yes;
}

}  // namespace

Command stats_command() {
  return {.name = "stats",
          .summary = {"Show a player's results", "查看玩家的成绩"},
          .details = {"With --csv it prints the whole history, a row for each round.",
                      "加上 --csv 会导出全部记录，每局一行。"},
          .options = {player_option, csv_option},
          .examples = {{"stats", {"Rounds, wins, streaks and times", "局数、胜局、连胜和用时"}},
                       {"stats --csv > history.csv", {"Export the history", "导出记录"}}},
          .run = run};
}

}  // namespace make24::cli
