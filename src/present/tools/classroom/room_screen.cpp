#include <algorithm>
#include <utility>

#include "engine/expression/evaluator.hpp"
#include "engine/puzzle/idea.hpp"
#include "present/tools/classroom/screens.hpp"

namespace make24 {
namespace {

using Kind = RoomEvent::Kind;

BoardReveal reveal_of(LiveRoom& live) {
  const Room& room = live.room();
  const HandSolutions& solutions = live.solutions();
  const std::vector<FoundIdea> found = ideas_found(room);
  BoardReveal reveal{.summary = to_message(solutions, room.puzzle())};
  if (solutions.count > 1) {
    reveal.summary =
        message("The class found {} of {} different solutions.", found.size(), *solutions.count);
  }
  for (const FoundIdea& idea : found) {
    if (reveal.ideas.size() == most_ideas_shown) break;
    if (const auto expression = read_expression(idea.first->expression)) {
      BoardIdea& shown = reveal.ideas.emplace_back(board_idea(*expression));
      shown.pupils = idea.pupils;
      shown.finder = room.pupils()[idea.finder].name;
    }
  }
  for (const Expression& solution : solutions.simplest) {
    const std::string key = idea_key(solution);
    const auto is_this = [&](const FoundIdea& idea) { return idea.first->idea == key; };
    if (reveal.ideas.size() < most_ideas_shown && std::ranges::none_of(found, is_this)) {
      reveal.ideas.push_back(board_idea(solution));
    }
  }
  return reveal;
}

void show_scores(LiveRoom& live, RoomScreen& screen) {
  const Room& room = live.room();
  std::vector<BoardScore> winners;
  for (const Standing& standing : live.standings()) {
    const Contestant& pupil = room.pupils()[standing.who];
    const auto answers = room.answers_of(standing.who);
    screen.pupils.push_back(
        {.who = standing.who,
         .rank = standing.rank,
         .name = pupil.name,
         .team = room.plan().teams > 0 ? std::optional(pupil.team) : std::nullopt,
         .score = pupil.score,
         .gain = points_of(answers),
         .is_online = live.is_online(standing.who),
         .is_released = pupil.key.empty()});
    if (std::ranges::count(answers, Credit::right, &ContestAnswer::credit) > 0) ++screen.solvers;
    if (standing.rank == 1 && room.phase() == RoomPhase::finished) {
      winners.push_back({.rank = 1, .name = verbatim(pupil.name), .score = standing.score});
    }
  }
  for (const Standing& team : live.teams()) {
    screen.teams.push_back(team_score(team));
    screen.teams.back().note = plural("{} pupil", "{} pupils", team.members);
  }
  if (room.phase() == RoomPhase::finished) {
    screen.winners = winners_of(screen.teams.empty() ? winners : screen.teams);
  }
}

}  // namespace

RoomScreen room_screen(LiveRoom& live, Duration now) {
  const Room& room = live.room();
  const ContestPlan& plan = room.plan();
  RoomScreen screen{.id = live.id(),
                    .created = live.heading().created,
                    .code = live.heading().code,
                    .title = title_of(plan),
                    .scoring = scoring_note(plan),
                    .phase = room.phase(),
                    .is_locked = room.is_locked(),
                    .makes_up_names = plan.made_up_names,
                    .hand_number = room.hand() + 1,
                    .is_last = room.hand() + 1 == plan.hands.size(),
                    .warnings = live.warnings()};
  for (const Kind kind : {Kind::next, Kind::pause, Kind::resume, Kind::reveal, Kind::skip,
                          Kind::finish, Kind::lock, Kind::release, Kind::make_up_names}) {
    if (room.allows(kind)) screen.orders.push_back(kind);
  }
  show_scores(live, screen);
  if (room.phase() == RoomPhase::lobby || room.phase() == RoomPhase::finished) {
    screen.activity = plural("{} pupil", "{} pupils", screen.pupils.size());
    return screen;
  }
  screen.activity = message("Solved by {} of {}", screen.solvers, screen.pupils.size());
  screen.hand = board_hand(plan, room.hand());
  if (room.phase() == RoomPhase::revealed) {
    screen.reveal = reveal_of(live);
  } else {
    screen.clock = live.clock(now);
  }
  return screen;
}

}  // namespace make24
