#include "present/game/day.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "engine/text/unicode.hpp"
#include "play/game/calendar.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"

namespace make24 {
namespace {

/// The middle one of the player's latest times on other days.
std::optional<Duration> usual_time_in(std::span<const DailyResult> results, const Day& day) {
  constexpr std::size_t most_days = 15;
  std::vector<Duration> times;
  for (const auto& [match, is_late] : std::views::reverse(results)) {
    const bool counts = match.variant == day.variant && match.date != day.date && match.score > 0;
    if (counts && times.size() < most_days) times.push_back(match.time);
  }
  std::ranges::sort(times);
  return times.empty() ? std::nullopt : std::optional(times[times.size() / 2]);
}

std::vector<ScorePart> facts_of(std::span<const DailyResult> results, const Day& day,
                                std::chrono::year_month_day today) {
  std::vector<ScorePart> facts;
  if (const int run = run_of_dailies(results, today); run > 0) {
    facts.push_back({ScoreIcon::flame, std::to_string(run),
                     plural("{} day in a row", "{} days in a row", run)});
  }
  if (const auto usual = usual_time_in(results, day)) {
    facts.push_back(
        {ScoreIcon::clock, print_minutes(*usual), message("Usually {}", print_minutes(*usual))});
  }
  return facts;
}

void mark_finale(GameFinale& finale, const Day& day, Household& household) {
  const DayRules& rules = *descriptor_of(day.mode).days;
  const Day first{day.mode, day.variant, day.date};
  const auto result = result_of(first, household);
  if (result) finale.share = rules.share_text(*result);
  finale.share_link = print_link(link_to(first));
  finale.again = message("Replay");
  const std::vector<DailyResult> results = results_of(day.mode, household);
  finale.facts = facts_of(results, day, household.today());
  finale.other = {message("Other days"), link_to_calendar(day)};
  if (finale.cheer > 0) finale.triumph = Triumph::daily;
  if (day.is_replay) {
    finale.headline = message("That was a replay");
    finale.text = message("Your result for the day is still {}.", result ? result->score : 0);
    finale.cheer = 0;
    finale.triumph = Triumph::none;
  } else if (day.date != household.today()) {
    finale.headline = verbatim(print_date(day.date));
    if (const DailyResult* own = find_result(results, day); own != nullptr && own->is_late) {
      finale.text = sentences({message("Played late."), finale.text});
    }
  } else {
    finale.text = sentences({finale.text, rules.tomorrow});
  }
  if (rules.onward != nullptr) finale.onward = rules.onward();
  // Whoever plays a past day has come from the calendar.
  if (day.date != household.today()) finale.onward = std::exchange(finale.other, {});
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

std::string kind_of(const Day& day) {
  const GameLink link = link_to(day);
  return link.query.size() > 1 ? link.query.back().value : link.screen;
}

std::string link_to_calendar(const Day& day) {
  return fmt::format("#/calendar?month={:.7}&game={}", print_date(day.date), kind_of(day));
}

std::vector<DailyResult> results_of(Mode mode, Household& household) {
  const auto variants = descriptor_of(mode).days->variants(household);
  std::vector<DailyResult> results = household.history().daily_results(household.player(), mode);
  std::erase_if(results, [&](const DailyResult& result) {
    return std::ranges::count(variants, result.match.variant) == 0;
  });
  return results;
}

const DailyResult* find_result(std::span<const DailyResult> results, const Day& day) {
  const auto found = std::ranges::find_if(results, [&](const DailyResult& one) {
    return one.match.date == day.date && one.match.variant == day.variant;
  });
  return found == results.end() ? nullptr : &*found;
}

int run_of_dailies(std::span<const DailyResult> results, std::chrono::year_month_day today) {
  std::set<std::chrono::sys_days> played;
  for (const DailyResult& result : results) played.insert(result.match.date);
  return run_up_to(today, played);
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
