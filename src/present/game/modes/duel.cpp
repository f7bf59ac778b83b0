#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "play/game/modes/owl_duel.hpp"
#include "play/game/sets/set.hpp"
#include "present/game/modes/parts.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

/// A knockout's tie has the level, the rules and the length that its link gives.
Reply<GamePlan> plan_tie(const LinkValues& query, DuelGame::Options options) {
  SettingValues values;
  for (const auto& [key, value] : query) values[key] = value;
  const auto own = with_values(Choices{}, values);
  const std::string points = values["points"];
  options.points_to_win = points.size() == 1 ? points.front() - '0' : 0;
  if (!own || options.points_to_win < 1 || options.points_to_win > DuelGame::most_points ||
      !is_kept_name(options.tie)) {
    return std::unexpected(message("That is not one of the choices."));
  }
  return GamePlan{.make =
                      [=](Setup setup) {
                        setup.house = own->house;
                        setup.pace = own->pace;
                        return std::make_unique<DuelGame>(std::move(setup), options);
                      },
                  .topic = "tie"};
}

constexpr Names<OwlSpeed, 3> owl_speeds{"1", "2", "3"};

LinkOffer owl_offer(OwlSpeed speed) {
  return {to_message(speed), fmt::format("#/duel?owl={}", owl_speeds.of(speed))};
}

Reply<GamePlan> plan_owl_duel(const std::string& speed) {
  const Duel::Options options{.points_to_win = Duel::most_points, .owl = owl_speeds.find(speed)};
  if (!options.owl) return std::unexpected(message("The owl has the speeds 1, 2 and 3."));
  GamePlan plan = plan_for<OwlDuel>(options);
  plan.topic = "owl" + speed;
  return plan;
}

Reply<GamePlan> plan_duel(const LinkValues& query) {
  if (const auto speed = value_for("owl", query)) return plan_owl_duel(*speed);
  DuelGame::Options options{.points_to_win = DuelGame::most_points,
                            .tie = value_for("tie", query).value_or("")};
  for (const std::size_t side : {0, 1}) {
    const std::string name(trim(value_for(side == 0 ? "first" : "second", query).value_or("")));
    // A namesake's label has a number behind the name.
    const auto fault = find_fault_in_name(name, 2 * most_pupil_name_characters);
    if (fault && !name.empty()) return std::unexpected(*fault);
    options.names.at(side) = name;
    if (value_for("head_start", query) == std::to_string(side)) options.head_start = side;
  }
  return options.tie.empty() ? plan_for<DuelGame>(options) : plan_tie(query, options);
}

std::optional<GameOpening> open_duel(const LinkValues& query, Household& household) {
  if (value_for("tie", query) || value_for("owl", query)) return std::nullopt;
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
                                          {"1", message("Player 2")}})},
                     .others = {owl_offer(OwlSpeed::sleepy), owl_offer(OwlSpeed::clever),
                                owl_offer(OwlSpeed::quick)}};
}

GameFinale finale_of(const Duel& duel) {
  GameFinale finale{.triumph = Triumph::duel,
                    .headline = message("{} wins!", duel.name_of(duel.leader())),
                    .figure = fmt::format("{} : {}", duel.points_of(0), duel.points_of(1)),
                    .cheer = 4,
                    .again = message("Play again")};
  if (duel.options().tie.empty()) return finale;
  finale.again = {};
  finale.is_onward_only = true;
  finale.onward = {message("Back to the bracket"),
                   fmt::format("#/knockout?tie={}&first={}&second={}", duel.options().tie,
                               duel.points_of(0), duel.points_of(1))};
  return finale;
}

GameFinale finale_against_the_owl(GameFinale finale, const OwlDuel& duel) {
  const int speed = std::to_underlying(*duel.options().owl);
  const bool has_won = duel.leader() != OwlDuel::owl_side;
  finale.triumph = has_won ? Triumph::owl : Triumph::none;
  finale.cheer = has_won ? 2 + speed : 0;
  finale.headline = has_won ? message("You beat the owl!") : message("The owl wins this time");
  const int suited = speed + (has_won ? 1 : -1);
  if (suited >= 0 && suited < std::ssize(owl_speeds.names)) {
    finale.other = owl_offer(static_cast<OwlSpeed>(suited));
    finale.other->label = message("Try: {}", finale.other->label);
  }
  return finale;
}

void dress_owl_duel(GameScreen& screen, const OwlDuel& duel) {
  DuelSide& owl = screen.part.duel->sides.at(OwlDuel::owl_side);
  owl.is_owl = true;
  owl.answering = duel.is_owl_thinking();
  screen.clock.reset();  // How long the owl will take is a surprise.
  ask_before_claims(screen);
  if (screen.finale) screen.finale = finale_against_the_owl(*screen.finale, duel);
  const bool owl_has_won = screen.ending && duel.played().back().side == OwlDuel::owl_side;
  if (owl_has_won && !screen.workings.empty())
    screen.workings.back().caption = message("The owl's way");
}

void dress_duel(GameScreen& screen, const Game& game, const View& view) {
  const auto& duel = static_cast<const Duel&>(game);
  DuelPart part{.points_to_win = duel.options().points_to_win};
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
  if (view.phase == Phase::finished) screen.finale = finale_of(duel);
  if (duel.options().owl) dress_owl_duel(screen, static_cast<const OwlDuel&>(game));
}

}  // namespace

extern constexpr ModeDescriptor duel_mode{
    .mode = Mode::duel,
    .screen = "duel",
    .title = phrase("Duel"),
    .tile_note = phrase("A friend, or the owl"),
    .rules = phrase("Press your button when you see a way, and answer before the time runs out. "
                    "If you miss, it is the other player's turn. Against the owl there is no "
                    "button: finish before it does."),
    .plan = plan_duel,
    .opening = open_duel,
    .dress = dress_duel};

}  // namespace make24
