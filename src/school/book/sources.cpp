#include "school/book/sources.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/puzzle/error_message.hpp"
#include "engine/text/unicode.hpp"
#include "school/worksheets/options.hpp"

namespace make24 {
namespace {

/// The book keeps the start of what was written, which is enough to see what went wrong.
void add_writing(SetAnswer& answer, std::string_view text) {
  constexpr std::size_t longest = 120;
  if (text.empty() || answer.text.size() > longest) return;
  answer.text.append(answer.text.empty() ? "" : "; ")
      .append(text.size() > longest ? excerpt(text) : printable(text));
}

ClassResult result_of(const Pupil& pupil, const TaskVersion& version) {
  ClassResult result{.given = pupil.who, .answers = std::vector<SetAnswer>(version.hands.size())};
  for (const MarkedAnswer& marked : pupil.answers) {
    const auto place = std::ranges::find(version.hands, marked.puzzle) - version.hands.begin();
    if (place == std::ssize(version.hands)) continue;
    SetAnswer& answer = result.answers[static_cast<std::size_t>(place)];
    add_writing(answer, marked.answer);
    if (marked.credit == Credit::right) ++answer.ways;
  }
  return result;
}

TaskVersion version_of(const Pupil& pupil, const Marks& marks) {
  TaskVersion version;
  std::set<std::size_t> seen;
  for (const std::size_t paper : pupil.papers) {
    for (const std::size_t hand : marks.papers[paper].hands) {
      if (seen.insert(hand).second) version.hands.push_back(marks.hands[hand].puzzle);
    }
  }
  return version;
}

}  // namespace

Task task_of(const Worksheet& worksheet) {
  Task task{.title = worksheet.title, .printed_title = worksheet.title};
  for (const Sheet& sheet : worksheet.sheets) {
    TaskVersion& version = task.versions.emplace_back();
    for (const Exercise& exercise : sheet.exercises) {
      version.hands.push_back(exercise.puzzle);
      version.strategies.push_back(exercise.strategy);
    }
  }
  return task;
}

std::expected<std::vector<Task>, Message> tasks_of(const Marks& marks, const std::string& title) {
  constexpr std::size_t most_cells = 1'000'000;
  if (marks.hands.size() > max_worksheet_hands ||
      marks.pupils.size() * marks.hands.size() > most_cells)
    return std::unexpected(message("This table is too large for the class book."));
  std::vector<Task> tasks;
  std::map<std::vector<std::size_t>, std::pair<std::size_t, std::size_t>> places;  // By the papers.
  for (const Pupil& pupil : marks.pupils) {
    if (!marks.is_a_chat && std::ranges::none_of(pupil.answers, &MarkedAnswer::is_an_answer))
      continue;
    const auto [place, is_new] = places.try_emplace(pupil.papers);
    if (is_new) {
      if (marks.is_a_chat || tasks.empty())
        tasks.push_back(
            {.title = marks.is_a_chat ? marks.papers[pupil.papers.front()].caption : title});
      place->second = {tasks.size() - 1, tasks.back().versions.size()};
      tasks.back().versions.push_back(version_of(pupil, marks));
    }
    const auto [task, version] = place->second;
    tasks[task].results.emplace_back(result_of(pupil, tasks[task].versions[version])).version =
        version;
  }
  return tasks;
}

Task task_of(const Room& room, std::string id, std::string title) {
  const ContestPlan& plan = room.plan();
  Task task{.title = std::move(title),
            .contest = std::move(id),
            .many_ways = plan.format == ContestFormat::many_ways,
            .versions = {{}}};
  std::map<std::size_t, std::size_t> places;  // Of the hands that count.
  for (std::size_t hand = 0; hand < plan.hands.size(); ++hand) {
    if (!room.counts(hand)) continue;
    places.emplace(hand, places.size());
    task.versions.front().hands.push_back(plan.hands[hand]);
  }
  for (const Contestant& pupil : room.pupils()) {
    if (pupil.is_removed) continue;
    task.results.push_back(
        {.given = {pupil.name}, .answers = std::vector<SetAnswer>(places.size())});
    for (const ContestAnswer& given : pupil.answers) {
      if (!places.contains(given.hand)) continue;
      SetAnswer& answer = task.results.back().answers[places[given.hand]];
      add_writing(answer, given.text);
      if (given.credit != Credit::right) continue;
      ++answer.ways;
      answer.time = given.time;
    }
  }
  return task;
}

std::expected<std::vector<Task>, Message> tasks_of(const Chat& chat, const Budget& budget) {
  std::vector<Task> tasks;
  for (const auto& [set, results] : chat.sets) {
    tasks.push_back({.title = set.title, .versions = {{set.hands}}});
    std::map<std::pair<std::size_t, std::string>, bool> verdicts;  // A class repeats itself.
    for (const ChatResult& sent : results) {
      ClassResult result{.given = {sent.name}, .answers = sent.answers};
      for (std::size_t hand = 0; hand < set.hands.size(); ++hand) {
        SetAnswer& answer = result.answers[hand];
        const auto [verdict, is_new] = verdicts.try_emplace({hand, answer.text});
        if (is_new) {
          const auto judgement = check(set.hands[hand], answer.text, {.budget = budget});
          if (!judgement) return std::unexpected(to_message(judgement.error()));
          verdict->second = judgement->verdict == Verdict::correct;
        }
        answer.ways = verdict->second ? 1 : 0;
      }
      tasks.back().results.push_back(std::move(result));
    }
  }
  return tasks;
}

}  // namespace make24
