// Times the Progress page for a player with 100,000 rounds, as a game that has just started opens
// it, and what a finished round then costs: saving it, and looking for a badge.

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/puzzle/random.hpp"
#include "native/store/file_store.hpp"
#include "play/household/history/transfer.hpp"
#include "present/game/player/player_routes.hpp"
#include "timing.hpp"

namespace {

using namespace make24;

constexpr int days_played = 1000;
constexpr int rounds_a_day = 100;

RoundRecord random_round(Random& random) {
  return {.puzzle = {{3, 3, 8, 8}},
          .ending = random.chance(0.75) ? Ending::won : Ending::gave_up,
          .time = Duration(2000 + random.below(60'000)),
          .hints = random.chance(0.1) ? 1 : 0,
          .answer = "8/(3-8/3)",
          .level = static_cast<Level>(random.below(4)),
          .trait = static_cast<Trait>(random.below(trait_count)),
          .difficulty = static_cast<double>(random.below(100)),
          .strategy = std::string(name(every_strategy()[random.below(strategy_count)]))};
}

void fill(Household& home, Random& random) {
  PlayerHistory all;
  for (int days_ago = days_played - 1; days_ago >= 0; --days_ago) {
    const auto day = std::chrono::sys_days(home.today()) - std::chrono::days(days_ago);
    for (int round = 0; round < rounds_a_day; ++round) {
      all.rounds.push_back({random_round(random), {day, day}});
      all.rounds.back().round.key = fmt::format("{:016x}", random.next());
    }
    for (const Mode mode : {Mode::sprint, Mode::daily, Mode::countdown}) {
      all.matches.push_back(
          {{.mode = mode, .date = day, .score = 5, .key = std::to_string(random.next())}, day});
    }
  }
  import_history(home.history(), std::span(&all, 1));
}

void open_progress(Household& home) {
  Routes routes;
  add_player_routes(routes, home);
  const std::string reply = routes.answer(R"({"route": "progress.show"})");
  if (!reply.contains(R"("value":"100000")")) throw std::runtime_error("Wrong screen: " + reply);
}

void measure(const std::filesystem::path& folder) {
  Environment environment = environment_of_this_computer();
  environment.store = std::make_shared<FileStore>(folder, folder);
  Random random(24);
  Household home(environment);
  fill(home, random);
  fmt::print("100,000 rounds in {:.1f} MB; the median of {} runs\n",
             static_cast<double>(file_size(folder / "history.db")) / 1e6, timed_runs);

  report_time("Progress, the first time", [&] {
    Household started(environment);
    open_progress(started);
  });
  report_time("Progress, again", [&] { open_progress(home); });
  report_time("A round and its badges", [&] {
    home.store({{random_round(random)}});
    home.history().badges("");
  });
}

}  // namespace

int main() try { in_scratch_folder(measure); } catch (const std::exception& failure) {
  std::fputs(failure.what(), stderr);
  return EXIT_FAILURE;
}
