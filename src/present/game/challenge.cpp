#include "present/game/challenge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/puzzle/rules.hpp"
#include "play/game/calendar.hpp"
#include "present/game/links.hpp"

namespace make24 {
namespace {

Message name_in(const SetResult& rival) {
  return rival.name.empty() ? message("Your friend") : verbatim(rival.name);
}

Message score_of(const std::vector<SetAnswer>& answers) {
  return message("{} of {} right in {}", hands_right(answers), answers.size(),
                 print_minutes(time_of(answers)));
}

std::optional<std::size_t> better_of(const std::vector<SetAnswer>& own,
                                     const std::vector<SetAnswer>& theirs) {
  const auto order = compare(own, theirs);
  return std::is_eq(order) ? std::nullopt : std::optional<std::size_t>(std::is_gt(order) ? 0 : 1);
}

VersusTable side_by_side(const SetResult& own, const SetResult& rival) {
  const auto time = [](const SetAnswer& one) {
    return one.ways > 0 ? print_minutes(one.time) : "";
  };
  const auto total = [](const std::vector<SetAnswer>& all) {
    return fmt::format("{}/{} · {}", hands_right(all), all.size(), print_minutes(time_of(all)));
  };
  VersusTable table{.names = {message("You"), name_in(rival)},
                    .total = {.results = {total(own.answers), total(rival.answers)},
                              .better = better_of(own.answers, rival.answers)}};
  for (std::size_t at = 0; at < own.answers.size(); ++at) {
    table.hands.push_back({with_minus_signs(print_cards(own.set.hands[at].cards)),
                           {time(own.answers[at]), time(rival.answers[at])},
                           better_of({own.answers[at]}, {rival.answers[at]})});
  }
  return table;
}

void show_versus(GameFinale& finale, const SetResult& own, const SetResult& rival) {
  finale.versus = side_by_side(own, rival);
  const auto winner = finale.versus->total.better;
  finale.headline = !winner       ? message("A draw!")
                    : winner == 0 ? message("You win!")
                                  : message("{} wins!", name_in(rival));
  if (winner == 1) return;
  finale.triumph = Triumph::challenge;
  finale.cheer = 4;
}

}  // namespace

bool can_challenge(const Game& game, const View& view) {
  const Phase at_rest = game.traits().is_free ? Phase::over : Phase::finished;
  return game.traits().can_be_sent && view.phase == at_rest &&
         hands_right(latest_result(game.played()).answers) > 0;
}

ChallengeScreen challenge_screen(const Game& game, const std::string& player,
                                 std::optional<std::size_t> hands) {
  ChallengeScreen screen;
  std::size_t most = most_set_hands;
  if (game.traits().is_free) {
    const std::size_t played = latest_result(game.played(), 20).answers.size();
    for (const std::size_t length : {1, 3, 5, 10}) {
      if (length < played) screen.lengths.push_back(length);
    }
    screen.lengths.push_back(played);
    most = std::clamp<std::size_t>(hands.value_or(5), 1, played);
  }
  SetResult result = latest_result(game.played(), most);
  result.name = player;
  screen.hands = result.answers.size();
  screen.text = message("A make24 challenge! I got {}. Can you beat me?", score_of(result.answers));
  screen.link = print_link(link_to_challenge(result));
  screen.code =
      message("In make24, tap Homework and paste this message.\n{}", challenge_code(result));
  return screen;
}

GameLink link_to_challenge(const SetResult& rival) {
  const FormValue code{"rival", challenge_code(rival)};
  const auto level = std::ranges::find_if(
      stops(), [&](const Stop& stop) { return stop.lesson == nullptr && stop.set() == rival.set; });
  if (level == stops().end()) return {"set", {code}};
  return {"level", {{"number", level->key()}, code}};
}

Message title_of_challenge(const SetResult& rival) {
  return rival.name.empty() ? message("A challenge") : message("{}'s challenge", rival.name);
}

void dress_challenge(GameScreen& screen, const SetGame& game, const View& view) {
  const SetResult& rival = *game.rival();
  if (game.mode() == Mode::set) screen.title = title_of_challenge(rival);
  if (view.phase == Phase::finished) {
    if (!screen.finale) screen.finale = {.again = message("Play again")};
    return show_versus(*screen.finale, game.result(), rival);
  }
  if (!view.round || view.round_number > rival.answers.size()) return;
  const SetAnswer& theirs = rival.answers[view.round_number - 1];
  const Message time = theirs.ways > 0
                           ? message("{} took {}.", name_in(rival), print_minutes(theirs.time))
                           : message("{} did not solve this one.", name_in(rival));
  screen.table->rules = sentences({time, screen.table->rules});
  if (screen.ending) screen.ending->detail = sentences({screen.ending->detail, time});
}

}  // namespace make24
