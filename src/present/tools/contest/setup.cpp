#include "present/tools/contest/setup.hpp"

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/puzzle/rules.hpp"
#include "files/rows/hand.hpp"
#include "play/game/house_rules.hpp"
#include "school/book/book.hpp"
#include "school/contest/room.hpp"

namespace make24 {
namespace {

std::chrono::seconds ask_time(FormFields& fields, ContestFormat format) {
  constexpr int shortest = 5;
  constexpr int longest = 1800;
  const int usual = format == ContestFormat::race ? 60 : 120;
  return std::chrono::seconds(
      fields.number("seconds", message("Seconds for a hand"), usual, shortest, longest));
}

std::size_t ask_teams(FormFields& fields, bool is_live) {
  std::vector<FormChoice> options;
  if (is_live) options.push_back({"0", message("Each plays alone")});
  for (std::size_t teams = 2; teams <= most_teams; ++teams) {
    options.push_back({std::to_string(teams), plural("{} team", "{} teams", teams)});
  }
  if (!is_live) options.push_back({"0", message("No teams")});
  return std::stoul(fields.choice("teams", message("Teams"), std::move(options)));
}

void ask_contest(FormFields fields, bool can_serve, ContestSettings& settings) {
  ContestPlan& plan = settings.plan;
  const bool is_live = settings.form.is_live =
      can_serve && fields.choice("place", message("Pupils answer"),
                                 {{"devices", message("On their devices")},
                                  {"projector", message("Aloud or on paper")}}) == "devices";
  if (is_live && fields.choice("format", message_in("contest", "Format"),
                               {{"race", to_message(ContestFormat::race)},
                                {"many_ways", to_message(ContestFormat::many_ways)}}) != "race") {
    plan.format = ContestFormat::many_ways;
  }
  plan.time = ask_time(fields, plan.format);
  plan.teams = ask_teams(fields, is_live);
  settings.form.takes_class = plan.teams > 0;
  if (!is_live) return;
  plan.speed_points = plan.format == ContestFormat::race &&
                      fields.toggle("speed", message("Points for speed"), true);
  plan.penalty = fields.toggle("penalty", message("A wrong answer costs points"), true);
  plan.made_up_names = fields.toggle("made_up_names", message("Make up the names"));
  settings.form.takes_class = !plan.made_up_names;
  settings.form.scoring = scoring_note(plan);
}

void ask_hands(FormFields fields, ContestSettings& settings) {
  settings.form.takes_own_hands =
      fields.choice("source", message_in("worksheet", "Take the hands from"),
                    {{"deck", message_in("worksheet", "A deck")},
                     {"own", message_in("worksheet", "My list")}}) == "own";
  if (settings.form.takes_own_hands) return;

  constexpr std::size_t usual_hands = 8;
  constexpr std::int64_t usual_highest = 10;
  DealOptions& deal = settings.deal;
  deal.count =
      fields.number("count", message("Number of hands"), usual_hands, 1, most_contest_hands);
  deal.size = fields.number("size", message_in("worksheet", "Cards in a hand"), deal.size,
                            HouseRules::fewest_cards, most_contest_cards);
  deal.highest = fields.number("highest", message_in("worksheet", "Highest card"), usual_highest, 5,
                               deal.highest);
  deal.level = ask_rising_level(fields);
}

}  // namespace

std::optional<Level> ask_rising_level(FormFields& fields) {
  std::vector<FormChoice> levels{{"", message_in("contest", "rising")}};
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    levels.push_back({std::string(name(level)), to_message(level)});
  }
  return read_level(fields.choice("level", message_in("worksheet", "Level"), std::move(levels)));
}

ContestSettings read_contest_form(const std::vector<FormValue>& values, bool can_serve) {
  ContestSettings settings;
  ask_contest({values, settings.form.contest}, can_serve, settings);
  ask_hands({values, settings.form.hands}, settings);
  // A contest's hands are plain numbers, so the form has no field for what J, Q and K count.
  settings.deal.rules = FormFields(values, settings.form.rules).rules({}, {"faces"});
  return settings;
}

Reply<ContestPlan> plan_of(const ContestSetup& setup) {
  ContestSettings settings = read_contest_form(setup.values);
  auto hands = read_contest_hands(setup.hands, settings.deal.rules);
  if (!hands) return std::unexpected(hands.error());
  if (setup.pupils.size() > most_pupils_in_class) return std::unexpected(class_is_full());
  settings.plan.hands = std::move(*hands);
  settings.plan.pupils = setup.pupils;
  return settings.plan;
}

ContestSetup setup_of(const ContestForm& form, const std::vector<Puzzle>& hands) {
  ContestSetup setup{.values = {{"place", form.is_live ? "devices" : "projector"}}};
  for (const auto* part : {&form.contest, &form.rules}) {
    for (const FormField& field : *part) {
      if (field.key != "place") setup.values.push_back({field.key, field.value});
    }
  }
  for (const Puzzle& hand : hands) {
    setup.hands += print_hand(hand, true) + '\n';
  }
  return setup;
}

Message to_message(ContestFormat format) {
  return format == ContestFormat::race ? message_in("contest", "Race")
                                       : message_in("contest", "Many ways");
}

Message scoring_note(const ContestPlan& plan) {
  if (plan.format == ContestFormat::many_ways) {
    return sentences(
        {message("Each different solution wins a point."),
         plan.penalty ? message("A wrong or repeated one costs a point.") : Message{}});
  }
  return sentences({plan.speed_points
                        ? message("A right answer wins {} points, and up to {} more for speed.",
                                  points_for_solving, most_points_for_speed)
                        : message("A right answer wins {} points.", points_for_solving),
                    plan.penalty ? message("A wrong one costs {}.", cost_of_guessing) : Message{}});
}

}  // namespace make24
