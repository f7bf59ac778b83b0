#include "present/tools/book/book_views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "files/rows/hand.hpp"
#include "play/game/calendar.hpp"
#include "school/book/pupils.hpp"
#include "school/book/standing.hpp"
#include "school/worksheets/wording.hpp"

namespace make24 {
namespace {

/// A pupil's own page and the export have them all.
constexpr std::size_t most_score_columns = 12;

double share_of(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

TaskRow task_row(const Task& task, const SchoolClass& group,
                 const std::vector<std::string>& labels) {
  TaskRow row{task.key, task.title, task.date};
  std::size_t in = 0;
  std::size_t right = 0;
  std::size_t hands = 0;
  for (std::size_t at = 0; at < labels.size(); ++at) {
    if (const ClassResult* result = result_in(task, group.pupils[at].key)) {
      ++in;
      right += hands_right(result->answers);
      hands += result->answers.size();
    } else if (is_missing(task, group, group.pupils[at])) {
      row.missing.push_back(labels[at]);
    }
  }
  const std::size_t due = in + row.missing.size();
  row.state = sentences(
      {message("{} of {} handed in.", in, due),
       hands > 0 ? message("{}% of their hands are right.", ((200 * right) + hands) / (2 * hands))
                 : Message{}});
  row.share_in = share_of(in, due);
  row.has_results = in > 0;
  return row;
}

BookCell score_cell(const Task& task, const SchoolClass& group, const ListedPupil& pupil) {
  if (const ClassResult* result = result_in(task, pupil.key)) return {print_score(task, *result)};
  if (!is_missing(task, group, pupil)) return {};
  return {"–", message("not handed in"), GraspBand::weak};
}

BookCell grasp_cell(const Grasp& grasp) {
  if (grasp.hands == 0) return {};
  return {fmt::format("{}/{}", grasp.right, grasp.hands), to_message(grasp.band()),
          static_cast<GraspBand>(grasp.band())};
}

/// The version with the pupil's name on it, or else the first.
std::size_t version_for(const Task& task, const std::string& pupil) {
  for (std::size_t at = 0; at < task.versions.size(); ++at) {
    if (std::ranges::count(task.versions[at].pupils, pupil) > 0) return at;
  }
  return 0;
}

TaskPupil task_pupil(const Task& task, const SchoolClass& group, const ListedPupil& pupil) {
  TaskPupil row{.number = pupil.number, .grid = {pupil.key}};
  const ClassResult* result = result_in(task, pupil.key);
  if (result == nullptr) {
    row.grid.is_absent = !is_missing(task, group, pupil);
    row.grid.version = version_for(task, pupil.key);
    return row;
  }
  row.grid.version = result->version;
  row.score = print_score(task, *result);
  if (const Duration time = time_of(result->answers); time.count() > 0)
    row.time = print_minutes(time);
  for (const SetAnswer& answer : result->answers) {
    if (answer.ways == 0) row.grid.misses.push_back(row.answers.size());
    row.answers.push_back(to_message(answer));
  }
  return row;
}

TaskSheet task_sheet(const Task& task, std::size_t version) {
  TaskSheet sheet{version_name(version, task.versions.size()),
                  version_letter(version, task.versions.size())};
  for (const Puzzle& hand : task.versions[version].hands) {
    std::size_t right = 0;
    std::size_t pupils = 0;
    for (const ClassResult& result : task.results) {
      if (result.version != version) continue;
      ++pupils;
      if (result.answers[sheet.hands.size()].ways > 0) ++right;
    }
    sheet.hands.push_back({print_hand(hand),
                           pupils > 0 ? message_in("count", "{} of {}", right, pupils) : Message{},
                           share_of(right, pupils)});
  }
  return sheet;
}

}  // namespace

ClassesScreen classes_screen(const Book& book) {
  ClassesScreen screen;
  for (const SchoolClass& group : book.classes) {
    ClassRow row{group.key,
                 group.name,
                 plural("{} pupil", "{} pupils", group.pupils.size()),
                 labels_of(group),
                 {tasks_of_class(group.key)},
                 to_text(group)};
    for (const ListedPupil& pupil : group.pupils) {
      for (const std::string& earlier : pupil.earlier_classes) {
        const std::string source = tasks_of_class(earlier);
        if (std::ranges::count(row.sources, source) == 0) row.sources.push_back(source);
      }
    }
    screen.classes.push_back(std::move(row));
  }
  return screen;
}

ClassScreen class_screen(const Book& book, const SchoolClass& group) {
  ClassScreen screen{
      .name = group.name,
      .method = message("A hand counts towards the strategy that it calls for. The map looks at a "
                        "pupil's latest {} or so of them, and says nothing from fewer than {}.",
                        most_telling_hands, fewest_telling_hands)};
  const std::vector<std::string> labels = labels_of(group);
  for (const ListedPupil& pupil : group.pupils)
    screen.pupils.push_back({pupil.key, labels[screen.pupils.size()]});
  for (const Task& task : book.tasks | std::views::reverse) {
    if (task.class_key != group.key) continue;
    screen.tasks.push_back(task_row(task, group, labels));
    for (std::size_t at = 0; at < labels.size() && screen.tasks.size() <= most_score_columns; ++at)
      screen.pupils[at].scores.push_back(score_cell(task, group, group.pupils[at]));
  }

  const std::vector<Grasps> grasps = grasps_of(book, group);
  for (const Strategy strategy : every_strategy()) {
    const auto grasp_in = [&](const Grasps& own) { return own.at(std::to_underlying(strategy)); };
    if (std::ranges::none_of(grasps, [&](const Grasps& own) { return grasp_in(own).hands > 0; }))
      continue;
    screen.strategies.push_back({std::string(name(strategy)), to_message(strategy)});
    for (std::size_t at = 0; at < labels.size(); ++at) {
      screen.pupils[at].grasps.push_back(grasp_cell(grasp_in(grasps[at])));
      if (grasp_in(grasps[at]).band() == Grasp::Band::weak)
        screen.strategies.back().weak.push_back(labels[at]);
    }
  }
  return screen;
}

PupilRecordScreen pupil_record(const Book& book, const SchoolClass& group, std::size_t place) {
  const ListedPupil& pupil = group.pupils[place];
  PupilRecordScreen screen{labels_of(group)[place], pupil.name, pupil.number};
  for (const Task& task : book.tasks) {
    const BookCell cell = score_cell(task, group, pupil);
    if (cell.figure.empty()) continue;
    const ClassResult* result = result_in(task, pupil.key);
    screen.tasks.push_back(
        {task.class_key == group.key ? task.key : "", verbatim(task.title), task.date, cell,
         result != nullptr ? share_of(hands_right(result->answers), result->answers.size()) : 0});
  }
  const Grasps grasps = grasps_of(book, group)[place];
  for (const Strategy strategy : every_strategy()) {
    const Grasp& grasp = grasps.at(std::to_underlying(strategy));
    if (grasp.hands == 0) continue;
    screen.strategies.push_back({.title = to_message(strategy),
                                 .cell = grasp_cell(grasp),
                                 .share = share_of(grasp.right, grasp.hands)});
  }
  return screen;
}

TaskScreen task_screen(const Task& task, const SchoolClass& group) {
  const std::vector<std::string> labels = labels_of(group);
  Task sheet = task;
  sheet.results.clear();
  TaskScreen screen{.head = task_row(task, group, labels), .sheet = to_text(sheet)};
  for (std::size_t version = 0; version < task.versions.size(); ++version)
    screen.versions.push_back(task_sheet(task, version));
  for (std::size_t at = 0; at < labels.size(); ++at)
    screen.pupils.emplace_back(task_pupil(task, group, group.pupils[at])).label = labels[at];
  for (const std::size_t place : best_first(task, group)) {
    screen.best.push_back(labels[place]);
    screen.best_scores.push_back(screen.pupils[place].score);
  }
  const auto has_two_ways = [](const ClassResult& result) {
    return std::ranges::max(result.answers, {}, &SetAnswer::ways).ways > 1;
  };
  if (task.many_ways || std::ranges::any_of(task.results, has_two_ways))
    screen.many_ways = task.many_ways;
  return screen;
}

}  // namespace make24
