#include "present/tools/book/book_text.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "engine/puzzle/rule_fields.hpp"
#include "files/rows/hand.hpp"

namespace make24 {
namespace {

constexpr std::string_view class_prefix = "class.";
constexpr std::uint8_t book_format = 1;

struct PupilText {
  std::string key;
  std::string name;
  std::string number;
  std::string joined;
  std::vector<std::string> aliases;
  std::vector<std::string> earlier_classes;
  std::uint32_t seat = 0;
  MAKE24_FIELDS(PupilText, key, name, number, joined, aliases, earlier_classes, seat)
};

struct ClassText {
  std::uint8_t format = 0;
  std::string key;
  std::string name;
  std::vector<PupilText> pupils;
  MAKE24_FIELDS(ClassText, format, key, name, pupils)
};

struct VersionText {
  std::vector<FormValue> rules;
  std::vector<std::string> hands;
  std::vector<std::string> strategies;
  std::vector<std::string> pupils;
  MAKE24_FIELDS(VersionText, rules, hands, strategies, pupils)
};

/// `answers` and `ms` leave out the empty ones at their end.
struct ResultText {
  std::string pupil;
  std::string name;
  std::string class_name;
  std::string number;
  std::size_t version = 0;
  std::vector<std::uint32_t> ways;
  std::vector<std::string> answers;
  std::vector<std::uint32_t> ms;
  MAKE24_FIELDS(ResultText, pupil, name, class_name, number, version, ways, answers, ms)
};

struct TaskText {
  std::uint8_t format = 0;
  std::string key;
  std::string class_key;
  std::string title;
  std::string date;
  std::int64_t made = 0;
  std::string contest;
  bool many_ways = false;
  bool is_for_some = false;
  std::vector<VersionText> versions;
  std::vector<ResultText> results;
  std::vector<std::string> settled;
  std::string printed_title;
  MAKE24_FIELDS(TaskText, format, key, class_key, title, date, made, contest, many_ways,
                is_for_some, versions, results, settled, printed_title)
};

VersionText text_of(const TaskVersion& version) {
  VersionText text{.pupils = version.pupils};
  for (const Puzzle& hand : version.hands) text.hands.push_back(print_hand(hand, true));
  for (const auto strategy : version.strategies)
    text.strategies.emplace_back(strategy ? name(*strategy) : "");
  if (!version.hands.empty()) text.rules = unusual_rules(version.hands.front().rules);
  return text;
}

ResultText text_of(const ClassResult& result) {
  const auto& [name, class_name, number] = result.given;
  ResultText text{result.pupil, name, class_name, number, result.version};
  for (const auto& [answer, time, ways] : result.answers) {
    text.ways.push_back(static_cast<std::uint32_t>(ways));
    text.answers.push_back(answer);
    text.ms.push_back(static_cast<std::uint32_t>(time.count()));
  }
  while (!text.answers.empty() && text.answers.back().empty()) text.answers.pop_back();
  while (!text.ms.empty() && text.ms.back() == 0) text.ms.pop_back();
  return text;
}

std::optional<TaskVersion> version_in(VersionText text) {
  const auto rules = read_rules_form(text.rules);
  if (!rules || text.hands.empty() || text.strategies.size() > text.hands.size())
    return std::nullopt;
  TaskVersion version{.pupils = std::move(text.pupils)};
  for (const std::string& hand : text.hands) {
    if (!read_hand(hand, version.hands.emplace_back(Puzzle{.rules = *rules})).empty())
      return std::nullopt;
  }
  for (const std::string& strategy : text.strategies)
    version.strategies.push_back(read_strategy(strategy));
  return version;
}

ClassResult result_in(ResultText text) {
  ClassResult result{std::move(text.pupil),
                     {std::move(text.name), std::move(text.class_name), std::move(text.number)},
                     text.version};
  text.answers.resize(text.ways.size());
  text.ms.resize(text.ways.size());
  result.answers.reserve(text.ways.size());
  for (std::size_t at = 0; at < text.ways.size(); ++at)
    result.answers.push_back({std::move(text.answers[at]), Duration(text.ms[at]), text.ways[at]});
  return result;
}

std::string kept_name_of(const SchoolClass& group) { return std::string(class_prefix) + group.key; }
std::string kept_name_of(const Task& task) { return tasks_of_class(task.class_key) + task.key; }

}  // namespace

std::string tasks_of_class(std::string_view key) { return "task." + std::string(key) + '.'; }

std::string to_text(const Task& task) {
  TaskText text{book_format, task.key,     task.class_key, task.title,      task.date,
                task.made,   task.contest, task.many_ways, task.is_for_some};
  for (const TaskVersion& version : task.versions) text.versions.push_back(text_of(version));
  for (const ClassResult& result : task.results) text.results.push_back(text_of(result));
  text.settled = task.settled;
  text.printed_title = task.printed_title;
  return write_json(text);
}

std::optional<Task> read_task(std::string_view json) {
  auto text = read_json<TaskText>(json);
  if (!text || text->format != book_format || text->versions.empty()) return std::nullopt;
  Task task{text->key,  text->class_key, text->title,     text->date,
            text->made, text->contest,   text->many_ways, text->is_for_some};
  task.settled = std::move(text->settled);
  task.printed_title = text->printed_title;
  for (VersionText& written : text->versions) {
    auto version = version_in(std::move(written));
    if (!version) return std::nullopt;
    if (!task.key.empty()) version->strategies.resize(version->hands.size());
    task.versions.push_back(std::move(*version));
  }
  for (ResultText& result : text->results) {
    if (result.version >= task.versions.size() ||
        result.ways.size() != task.versions[result.version].hands.size()) {
      return std::nullopt;
    }
    task.results.push_back(result_in(std::move(result)));
  }
  return task;
}

std::string to_text(const SchoolClass& group) {
  ClassText text{book_format, group.key, group.name};
  for (const auto& [key, name, number, joined, aliases, earlier_classes, seat] : group.pupils)
    text.pupils.push_back(
        {key, name, number, joined, aliases, earlier_classes, static_cast<std::uint32_t>(seat)});
  return write_json(text);
}

std::optional<SchoolClass> read_class(std::string_view json) {
  const auto text = read_json<ClassText>(json);
  if (!text || text->format != book_format || text->pupils.size() > most_pupils_in_class)
    return std::nullopt;
  SchoolClass group{text->key, text->name};
  for (const auto& [key, name, number, joined, aliases, earlier_classes, seat] : text->pupils) {
    if (with_key(group.pupils, key) != nullptr) return std::nullopt;
    group.pupils.push_back({key, name, number, joined, aliases, earlier_classes, seat});
  }
  return group;
}

KeptBook::KeptBook(const NamedTexts& texts) {
  const auto add = [&](const FormValue& text, auto read, auto& list) {
    if (!read || read->key.empty() || kept_name_of(*read) != text.key) return void(++unreadable);
    list.push_back(std::move(*read));
    read_.push_back(&text);
  };
  for (const FormValue& text : texts) {
    text.key.starts_with(class_prefix) ? add(text, read_class(text.value), book.classes)
                                       : add(text, read_task(text.value), book.tasks);
  }
  std::ranges::sort(book.classes, {}, &SchoolClass::name);
  std::ranges::stable_sort(book.tasks, {}, &Task::made);
}

NamedTexts KeptBook::changes() const {
  std::map<std::string, std::pair<std::string_view, std::string>> texts;  // Before and after.
  for (const FormValue* text : read_) texts[text->key].first = text->value;
  for (const SchoolClass& group : book.classes) texts[kept_name_of(group)].second = to_text(group);
  for (const Task& task : book.tasks) texts[kept_name_of(task)].second = to_text(task);

  // Lists that grow come first, and those that shrink last, so no result is ever without its pupil.
  const auto order = [&](const FormValue& text) {
    if (!text.key.starts_with(class_prefix)) return 1;
    return text.value.size() > texts[text.key].first.size() ? 0 : 2;
  };
  NamedTexts changed;
  for (const auto& [name, text] : texts) {
    if (text.first != text.second) changed.push_back({name, text.second});
  }
  std::ranges::stable_sort(changed, {}, order);
  return changed;
}

}  // namespace make24
