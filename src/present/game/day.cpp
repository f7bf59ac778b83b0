#include "present/game/day.hpp"

#include "engine/text/unicode.hpp"
#include "play/game/calendar.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"

namespace make24 {
namespace {

void mark_finale(GameFinale& finale, const Day& day, Household& household) {
  const DayRules& rules = *descriptor_of(day.mode).days;
  const Day first{day.mode, day.variant, day.date};
  const auto result = result_of(first, household);
  if (result) finale.share = rules.share_text(*result);
  finale.share_link = print_link(link_to(first));
  finale.again = message("Replay");
  if (day.is_replay) {
    finale.headline = message("That was a replay");
    finale.text = message("Your result for the day is still {}.", result ? result->score : 0);
    finale.cheer = 0;
  } else if (day.date != household.today()) {
    finale.headline = verbatim(print_date(day.date));
  } else {
    finale.text = sentences({finale.text, rules.tomorrow});
  }
  rules.offer_more(finale, day, household);
}

}  // namespace

Reply<GameLink> dated(GameLink link, std::chrono::year_month_day today) {
  const ModeDescriptor* descriptor = find_descriptor(link.screen);
  if (descriptor == nullptr || descriptor->days == nullptr) return link;
  const auto given = value_for("date", link.query);
  if (const std::string key(descriptor->days->switch_key); !key.empty()) {
    if (!given && value_for(key, link.query) != "1") return link;
    link = with_value(link, key, "1");
  }
  const auto date = given ? read_date(*given) : today;
  if (!date) {
    return std::unexpected(
        message("“{}” is not a date like {}.", excerpt(*given), print_date(today)));
  }
  if (*date > today) return std::unexpected(message("The game of {} is still to come.", *given));
  return with_value(link, "date", print_date(*date));
}

std::optional<Day> day_of(const GameLink& link) {
  const ModeDescriptor* descriptor = find_descriptor(link.screen);
  const auto date = read_date(value_for("date", link.query).value_or(""));
  if (!date || descriptor == nullptr || descriptor->days == nullptr) return std::nullopt;
  return Day{descriptor->mode, descriptor->days->variant_of(link.query), *date,
             value_for("replay", link.query) == "1"};
}

GameLink link_to(const Day& day) {
  const ModeDescriptor& descriptor = descriptor_of(day.mode);
  GameLink link{std::string(descriptor.screen), {{"date", print_date(day.date)}}};
  if (descriptor.days->value_of != nullptr)
    link.query.push_back(descriptor.days->value_of(day.variant));
  return link;
}

std::optional<MatchRecord> result_of(const Day& day, Household& household) {
  return household.history().first_match(household.player(), day.mode, day.date, day.variant);
}

std::optional<Day> first_played(Day day, Household& household) {
  for (const std::string_view variant : descriptor_of(day.mode).days->variants(household)) {
    day.variant = variant;
    if (result_of(day, household)) return day;
  }
  return std::nullopt;
}

GameScreen result_screen(const Day& day, const MatchRecord& result, Household& household) {
  GameScreen screen{.title = descriptor_of(day.mode).title,
                    .query = link_to(day).query,
                    .phase = GamePhase::finished};
  descriptor_of(day.mode).days->show_result(screen, result);
  mark_day(screen, day, household);
  return screen;
}

void mark_day(GameScreen& screen, const Day& day, Household& household) {
  if (screen.finale) mark_finale(*screen.finale, day, household);
  if (day.is_replay) screen.title = message("Replay");
  if (!screen.table) return;
  const Message note = day.is_replay ? message("This is a replay, which earns nothing.")
                       : day.date != household.today()
                           ? message("This is the game of {}.", print_date(day.date))
                           : Message{};
  screen.table->rules = sentences({note, screen.table->rules});
}

}  // namespace make24
