#include <algorithm>

#include "engine/expression/evaluator.hpp"
#include "play/game/working.hpp"
#include "present/table/table.hpp"
#include "present/tools/classroom/screens.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

Message gain_of(const Room& room, std::size_t pupil) {
  const std::int64_t points = points_of(room.answers_of(pupil));
  if (points > 0) return plural("You won {} point.", "You won {} points.", points);
  if (points < 0) return plural("You lost {} point.", "You lost {} points.", -points);
  return {};
}

bool has_solved(const Room& room, std::size_t pupil) {
  return std::ranges::count(room.answers_of(pupil), Credit::right, &ContestAnswer::credit) > 0;
}

void show_found(const Room& room, std::size_t pupil, PupilScreen& screen) {
  for (const ContestAnswer& answer : room.answers_of(pupil)) {
    if (answer.expression.empty()) continue;
    if (const auto expression = read_expression(answer.expression)) {
      screen.found.push_back(as_shown(*expression));
    }
  }
}

void show_places(LiveRoom& live, std::size_t pupil, PupilScreen& screen) {
  screen.details.push_back(message("You are number {} of {}.",
                                   live.standing_of(pupil).value_or(Standing{}).rank,
                                   live.standings().size()));
  if (!screen.team) return;
  const auto team = std::ranges::find(live.teams(), *screen.team, &Standing::who);
  screen.details.push_back(
      message("Your team is number {} of {}.", team->rank, live.teams().size()));
}

void show_hand(LiveRoom& live, std::size_t pupil, PupilScreen& screen) {
  const Room& room = live.room();
  screen.stage = PupilStage::playing;
  live.desk(pupil).show(screen);
  show_found(room, pupil, screen);
  const auto answers = room.answers_of(pupil);
  if (screen.table && screen.table->notice.tone == NoticeTone::wrong && !answers.empty() &&
      answers.back().points < 0) {
    Message& said = screen.table->notice.text;
    said = sentences(
        {said, plural("That costs {} point.", "That costs {} points.", -answers.back().points)});
  }
  if (!room.is_done(pupil)) return;
  screen.headline = answers.size() < most_answers_to_hand ? message("You got it!")
                                                          : message("That was your last try.");
  screen.details = {gain_of(room, pupil), message("Wait for the others.")};
}

void show_reveal(LiveRoom& live, std::size_t pupil, PupilScreen& screen) {
  const Room& room = live.room();
  const bool solved = has_solved(room, pupil);
  screen.stage = PupilStage::revealed;
  screen.headline = solved ? message("Well done!") : message("This hand is over.");
  screen.details = {gain_of(room, pupil)};
  show_places(live, pupil, screen);
  show_found(room, pupil, screen);
  if (solved) return;
  const HandSolutions& solutions = live.solutions();
  if (solutions.simplest.empty()) {
    screen.details.insert(screen.details.begin(), to_message(solutions, room.puzzle()));
  } else {
    screen.solution = working_screen(solutions.simplest.front(), message("One way"));
  }
}

}  // namespace

PupilScreen door_screen(const LiveRoom& live) {
  const ContestPlan& plan = live.room().plan();
  PupilScreen screen{
      .stage = PupilStage::name, .code = live.heading().code, .asks_name = !plan.made_up_names};
  for (const Contestant& pupil : live.room().pupils()) {
    if (plan.made_up_names && pupil.key.empty() && !pupil.is_removed)
      screen.awaited.push_back(pupil.name);
  }
  for (const std::string& name : plan.pupils) {
    const auto taker = live.room().pupil_named(name);
    const bool is_free = !taker || live.room().pupils()[*taker].key.empty();
    if (is_free && screen.asks_name) screen.listed.push_back(name);
  }
  std::ranges::sort(screen.listed);
  for (std::size_t team = 0; team < plan.teams; ++team) screen.teams.push_back(team_name(team));
  return screen;
}

PupilScreen pupil_screen(LiveRoom& live, std::size_t pupil, Duration now) {
  const Room& room = live.room();
  const Contestant& self = room.pupils()[pupil];
  if (self.is_removed) {
    return {.stage = PupilStage::removed,
            .code = live.heading().code,
            .headline = message("Your teacher has taken you out of this contest.")};
  }
  PupilScreen screen{
      .code = live.heading().code, .name = self.name, .score = self.score, .hand = room.hand() + 1};
  if (room.plan().teams > 0) {
    screen.team = self.team;
    screen.team_name = team_name(self.team);
  }
  if (room.phase() != RoomPhase::lobby && room.phase() != RoomPhase::finished) {
    screen.progress = progress_of(room.plan(), room.hand());
  }
  switch (room.phase()) {
    case RoomPhase::lobby:
      screen.stage = PupilStage::lobby;
      screen.headline = message("You are in!");
      screen.details = {scoring_note(room.plan()), message("Your teacher will start soon.")};
      break;
    case RoomPhase::playing:
      screen.clock = live.clock(now);
      show_hand(live, pupil, screen);
      break;
    case RoomPhase::paused:
      screen.stage = PupilStage::paused;
      screen.clock = live.clock(now);
      screen.headline = message_in("contest", "Paused");
      screen.details = {message("Your teacher will go on soon.")};
      break;
    case RoomPhase::revealed:
      show_reveal(live, pupil, screen);
      break;
    case RoomPhase::finished:
      screen.stage = PupilStage::finished;
      screen.headline = message("Thank you for playing!");
      show_places(live, pupil, screen);
  }
  std::erase_if(screen.details, [](const Message& detail) { return detail.empty(); });
  return screen;
}

}  // namespace make24
