#include "play/game/modes/duel.hpp"

#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "present/game/modes/parts.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

Reply<GamePlan> plan_duel(const LinkValues& query) {
  DuelGame::Options options;
  for (const std::size_t side : {0, 1}) {
    const std::string name(trim(value_for(side == 0 ? "first" : "second", query).value_or("")));
    if (const auto fault = name.empty() ? std::nullopt : find_fault_in_name(name)) {
      return std::unexpected(*fault);
    }
    options.names.at(side) = name;
    if (value_for("head_start", query) == std::to_string(side)) options.head_start = side;
  }
  return plan_for<DuelGame>(options);
}

std::optional<GameOpening> open_duel(const LinkValues& /*query*/, Household& household) {
  const auto name = [](std::string key, Message label, std::string value) {
    return FormField{.key = std::move(key),
                     .control = FormControl::text,
                     .label = std::move(label),
                     .value = std::move(value),
                     .highest = most_name_characters};
  };
  return GameOpening{.text = message("Press your button when you see a way. Five points win."),
                     .fields = {name("first", message("Player 1"), household.player()),
                                name("second", message("Player 2"), ""),
                                question("head_start", message("Who gets a head start?"), "none",
                                         {{"none", message("Nobody")},
                                          {"0", message("Player 1")},
                                          {"1", message("Player 2")}})}};
}

void dress_duel(GameScreen& screen, const Game& game, const View& view) {
  const auto& duel = static_cast<const DuelGame&>(game);
  DuelPart part{.points_to_win = DuelGame::points_to_win};
  for (const std::size_t side : {0, 1}) {
    const Offer buzzer =
        offer_of({Action::Kind::buzz, side}, message("{}: I see it!", duel.name_of(side)),
                 [&](const Action& action) { return game.allows(action); });
    part.sides.push_back({duel.name_of(side), duel.points_of(side), duel.turn() == side, buzzer});
  }
  screen.part = {.duel = std::move(part), .ends_abruptly = true};
  screen.link.clear();
  if (duel.turn()) rename_giving_up(screen, message("Pass"));
  if (screen.ending) screen.ending->headline = view.round->notice.text;
  if (view.phase != Phase::finished) return;
  screen.finale = {.headline = message("{} wins!", duel.name_of(duel.leader())),
                   .figure = fmt::format("{} : {}", duel.points_of(0), duel.points_of(1)),
                   .cheer = 4,
                   .again = message("Play again")};
}

}  // namespace

extern constexpr ModeDescriptor duel_mode{
    .mode = Mode::duel,
    .screen = "duel",
    .title = phrase("Duel"),
    .tile_note = phrase("Two players"),
    .rules = phrase("Press your button when you see a way, and answer before the time runs out. "
                    "If you miss, it is the other player's turn. Five points win."),
    .plan = plan_duel,
    .opening = open_duel,
    .dress = dress_duel};

}  // namespace make24
