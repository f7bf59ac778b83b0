#include "school/contest/results.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <tuple>

#include "engine/puzzle/rules.hpp"
#include "files/rows/hand.hpp"
#include "files/rows/rules_row.hpp"
#include "files/writing/csv_line.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

void add_pupil(CsvLine& line, const Room& room, const Contestant& pupil, Language language) {
  line.add(pupil.name);
  if (room.plan().teams > 0) line.add(team_name(pupil.team).in(language));
}

void add_pupil_titles(CsvLine& line, const Room& room, Language language) {
  line.add(phrase_in("title", "name").in(language));
  if (room.plan().teams > 0) line.add(phrase_in("title", "team").in(language));
}

}  // namespace

std::vector<Standing> ranked(std::vector<Standing> standings) {
  const auto order = [](const Standing& one) { return std::tuple(one.members == 0, -one.score); };
  std::ranges::stable_sort(standings, {}, order);
  for (std::size_t at = 0; at < standings.size(); ++at) {
    const bool ties = at > 0 && order(standings[at]) == order(standings[at - 1]);
    standings[at].rank = ties ? standings[at - 1].rank : at + 1;
  }
  return standings;
}

std::vector<Standing> pupil_standings(const Room& room) {
  std::vector<Standing> standings;
  for (std::size_t who = 0; who < room.pupils().size(); ++who) {
    const Contestant& pupil = room.pupils()[who];
    if (!pupil.is_removed) standings.push_back({who, static_cast<double>(pupil.score)});
  }
  return ranked(std::move(standings));
}

std::vector<Standing> team_standings(const Room& room) {
  std::vector<Standing> teams;
  teams.reserve(room.plan().teams);
  for (std::size_t who = 0; who < room.plan().teams; ++who) {
    teams.push_back({.who = who, .members = 0});
  }
  for (const Contestant& pupil : room.pupils()) {
    if (pupil.is_removed || teams.empty()) continue;
    teams[pupil.team].score += static_cast<double>(pupil.score);
    ++teams[pupil.team].members;
  }
  constexpr double tenths = 10;
  for (Standing& team : teams) {
    if (team.members == 0) continue;
    team.score = std::round(tenths * team.score / static_cast<double>(team.members)) / tenths;
  }
  return ranked(std::move(teams));
}

std::vector<FoundIdea> ideas_found(const Room& room) {
  std::vector<FoundIdea> ideas;
  std::map<std::string_view, std::size_t> places;
  for (std::size_t pupil = 0; pupil < room.pupils().size(); ++pupil) {
    if (room.pupils()[pupil].is_removed) continue;
    for (const ContestAnswer& answer : room.answers_of(pupil)) {
      if (answer.credit != Credit::right) continue;
      const auto [place, is_new] = places.try_emplace(answer.idea, ideas.size());
      FoundIdea& idea = is_new ? ideas.emplace_back() : ideas[place->second];
      if (is_new || answer.time < idea.first->time) idea = {&answer, pupil, idea.pupils};
      ++idea.pupils;
    }
  }
  std::ranges::stable_sort(ideas, std::greater{}, &FoundIdea::pupils);
  return ideas;
}

std::string contest_answers_csv(const Room& room, Language language) {
  const std::vector<Puzzle>& hands = room.plan().hands;
  std::string csv(csv_mark);
  append_rules_row(hands.front().rules, language, csv);
  CsvLine header(csv);
  // With a number in front, no name can make its row look like a comment or a heading.
  header.add(phrase_in("title", "joined as").in(language));
  add_pupil_titles(header, room, language);
  for (const Phrase title : {phrase_in("title", "cards"), phrase_in("title", "target"),
                             phrase_in("title", "answer"), phrase_in("title", "verdict"),
                             phrase_in("title", "points"), phrase_in("title", "seconds")}) {
    header.add(title.in(language));
  }
  header.end();

  for (std::size_t who = 0; who < room.pupils().size(); ++who) {
    const Contestant& pupil = room.pupils()[who];
    if (pupil.is_removed) continue;
    const auto start_row = [&](const Puzzle& hand) {
      CsvLine line(csv);
      add_pupil(line.add(who + 1), room, pupil, language);
      return line.add(print_cards(hand.cards)).add(hand.rules.target);
    };
    if (pupil.answers.empty()) start_row(hands.front()).skip(4).end();
    for (const ContestAnswer& answer : pupil.answers) {
      start_row(hands[answer.hand])
          .add(answer.text)
          .add(answer.credit == Credit::repeated ? "repeated" : name(answer.verdict))
          .add(answer.points)
          .add(std::chrono::duration<double>(answer.time).count())
          .end();
    }
  }
  return csv;
}

std::string contest_scores_csv(const Room& room, Language language) {
  const std::vector<Puzzle>& hands = room.plan().hands;
  std::string csv(csv_mark);
  CsvLine header(csv);
  header.add(phrase_in("title", "rank").in(language));
  add_pupil_titles(header, room, language);
  header.add(phrase_in("title", "points").in(language));
  for (std::size_t hand = 0; hand < hands.size(); ++hand) {
    if (!room.counts(hand)) continue;
    header.add(message_in("title", "Q{}: {}", hand + 1, print_hand(hands[hand])).in(language));
  }
  header.add(phrase_in("title", "right answers").in(language));
  const std::vector<Standing> teams = team_standings(room);
  if (!teams.empty()) {
    header.add(phrase_in("title", "team rank").in(language));
    header.add(phrase_in("title", "team points per pupil").in(language));
  }
  header.end();

  for (const Standing& standing : pupil_standings(room)) {
    const Contestant& pupil = room.pupils()[standing.who];
    std::vector<std::int64_t> points(hands.size());
    for (const ContestAnswer& answer : pupil.answers) points[answer.hand] += answer.points;
    CsvLine line(csv);
    add_pupil(line.add(standing.rank), room, pupil, language);
    line.add(pupil.score);
    for (std::size_t hand = 0; hand < hands.size(); ++hand) {
      if (room.counts(hand)) line.add(points[hand]);
    }
    line.add(std::ranges::count(pupil.answers, Credit::right, &ContestAnswer::credit));
    const auto team = std::ranges::find(teams, pupil.team, &Standing::who);
    if (team != teams.end()) line.add(team->rank).add(team->score);
    line.end();
  }
  return csv;
}

}  // namespace make24
