#include "present/tools/book/book_changes.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "files/formats/source.hpp"
#include "school/book/class_list.hpp"
#include "school/book/intake.hpp"
#include "school/book/pupils.hpp"
#include "school/book/sources.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

/// The rest are counted.
constexpr std::size_t most_damaged_shown = 100;

Occasion occasion_of(const BookTexts& given) {
  return {given.today, given.now,
          Random((static_cast<std::uint64_t>(given.now) << 20U) ^ given.seed)};
}

Message name_class(const Book& book, SchoolClass& group, std::string_view typed) {
  const auto name = tidy_name(typed, most_pupil_name_characters);
  if (!name) return trim(typed).empty() ? message("Give the class a name.") : name.error();
  for (const SchoolClass& other : book.classes) {
    if (&other != &group && likeness_of_name(other.name) == likeness_of_name(*name))
      return message("There is a class “{}” already.", other.name);
  }
  group.name = *name;
  return {};
}

/// Returns a note on those who were in the class already.
Reply<Message> add_list(SchoolClass& group, std::string_view text, Occasion& occasion) {
  const auto list = read_class_list(text);
  if (!list) return std::unexpected(list.error());
  const auto added = add_pupils(group, *list, occasion);
  if (!added) return std::unexpected(added.error());
  if (*added == list->size()) return {};
  return plural("{} pupil was in the class already.", "{} pupils were in the class already.",
                list->size() - *added);
}

/// A row that says what the book says is left alone, with its answers and times.
Message mark_grid(Task& task, SchoolClass& group, const std::vector<GridRow>& rows) {
  for (const GridRow& row : rows) {
    ListedPupil* pupil = with_key(group.pupils, row.pupil);
    if (pupil == nullptr || row.version >= task.versions.size()) return not_in_the_book().error();
    if (row.is_absent) {
      withdraw_result(task, *pupil);
      continue;
    }
    const ClassResult* earlier = result_in(task, pupil->key);
    ClassResult result = earlier != nullptr && earlier->version == row.version
                             ? *earlier
                             : ClassResult{.pupil = pupil->key, .version = row.version};
    result.answers.resize(task.versions[row.version].hands.size());
    for (std::size_t hand = 0; hand < result.answers.size(); ++hand) {
      std::size_t& ways = result.answers[hand].ways;
      ways = std::ranges::count(row.misses, hand) > 0 ? 0 : std::max<std::size_t>(ways, 1);
    }
    if (earlier == nullptr || earlier->version != row.version || earlier->answers != result.answers)
      enter_result(task, std::move(result));
  }
  return {};
}

Message change_task(Book& book, SchoolClass& group, const BookChange& request) {
  Task* task = with_key(book.tasks, request.key);
  if (task == nullptr) return not_in_the_book().error();
  if (request.order == BookOrder::mark_grid) return mark_grid(*task, group, request.rows);
  if (request.order == BookOrder::remove_task) {
    std::erase_if(book.tasks, [&](const Task& other) { return other.key == request.key; });
  } else if (request.order == BookOrder::rename_task) {
    if (trim(request.name).empty()) return message("Type a name.");
    if (const auto fault = find_fault_in_title(printable(request.name))) return *fault;
    task->title = printable(trim(request.name));
  } else {
    task->many_ways = request.order == BookOrder::count_ways;
  }
  return {};
}

Message change_pupil(Book& book, SchoolClass& group, const BookChange& request,
                     Occasion& occasion) {
  const PupilName typed{.name = request.name, .number = request.number};
  if (request.order == BookOrder::add_pupil) return add_pupil(group, typed, occasion);
  ListedPupil* pupil = with_key(group.pupils, request.key);
  if (pupil == nullptr) return not_in_the_book().error();
  if (request.order == BookOrder::rename_pupil) return rename_pupil(group, *pupil, typed);
  if (request.order == BookOrder::remove_pupil) {
    remove_pupil(book, group, request.key);
    return {};
  }
  SchoolClass* other = with_key(book.classes, request.to_class);
  return other != nullptr ? move_pupil(group, request.key, *other, occasion)
                          : not_in_the_book().error();
}

Message summary_of(const Intake& intake) {
  const std::size_t found =
      intake.added + intake.known + intake.left_out + intake.settled + intake.waiting;
  if (found == 0) return message("There is no result here.");
  const auto unless_none = [](std::size_t count, const Message& words) {
    return count > 0 ? words : Message{};
  };
  return sentences(
      {plural("{} result was found.", "{} results were found.", found),
       unless_none(intake.added, plural("{} is new.", "{} are new.", intake.added)),
       unless_none(intake.known, plural("{} is in the book already.", "{} are in the book already.",
                                        intake.known)),
       unless_none(intake.left_out + intake.settled,
                   plural("{} is left out.", "{} are left out.", intake.left_out + intake.settled)),
       unless_none(intake.waiting, plural("{} waits for your answer.", "{} wait for your answer.",
                                          intake.waiting))});
}

Reply<std::vector<Task>> tasks_in(const IntakeRequest& request, const Call& call,
                                  IntakeScreen& screen) {
  const auto chat = read_chat(request.chat);
  if (!chat) return std::unexpected(chat.error());
  for (const auto& [line, cause] : chat->damaged | std::views::take(most_damaged_shown))
    screen.damaged.push_back(at_line(line, cause));
  if (chat->damaged.size() > most_damaged_shown) {
    screen.damaged.push_back(plural("{} more cannot be read.", "{} more cannot be read.",
                                    chat->damaged.size() - most_damaged_shown));
  }
  auto tasks = tasks_of(*chat, call.budget);
  for (const std::string& text : request.tasks) {
    auto task = read_task(text);
    if (!task) return std::unexpected(message("There are no hands to put in the book."));
    if (tasks) tasks->push_back(std::move(*task));
  }
  if (tasks) {
    for (Task& task : *tasks) {
      if (task.title.empty()) task.title = message("A set of hands").in(call.language);
    }
  }
  return tasks;
}

}  // namespace

std::unexpected<Message> not_in_the_book() {
  return std::unexpected(message("This is no longer in the class book."));
}

Reply<BookChanged> change_book(const BookChange& request, const Call& /*call*/) {
  KeptBook kept(request.book.texts);
  Book& book = kept.book;
  Occasion occasion = occasion_of(request.book);
  const BookOrder order = request.order;
  if (order == BookOrder::add_class && book.classes.size() >= most_classes)
    return std::unexpected(message("The book holds at most {} classes.", most_classes));
  SchoolClass* group = order == BookOrder::add_class
                           ? &book.classes.emplace_back(SchoolClass{occasion.fresh_key()})
                           : with_key(book.classes, request.book.class_key);
  if (group == nullptr) return not_in_the_book();

  BookChanged changed{.class_key = group->key};
  Message fault;
  if (order >= BookOrder::rename_task) {
    fault = change_task(book, *group, request);
  } else if (order >= BookOrder::add_pupil) {
    fault = change_pupil(book, *group, request, occasion);
  } else if (order == BookOrder::remove_class) {
    std::erase_if(book.tasks,
                  [&](const Task& task) { return task.class_key == changed.class_key; });
    std::erase_if(book.classes,
                  [&](const SchoolClass& one) { return one.key == changed.class_key; });
  } else if (order != BookOrder::add_list) {
    fault = name_class(book, *group, request.name);
  }
  if (!fault.empty()) return std::unexpected(fault);
  if (order == BookOrder::add_class || order == BookOrder::add_list) {
    const auto note = add_list(*group, request.list, occasion);
    if (!note) return std::unexpected(note.error());
    changed.note = *note;
  }
  changed.changes = kept.changes();
  return changed;
}

Reply<IntakeScreen> intake_screen(const IntakeRequest& request, const Call& call) {
  IntakeScreen screen;
  auto tasks = tasks_in(request, call, screen);
  if (!tasks) return std::unexpected(tasks.error());
  KeptBook kept(request.book.texts);
  SchoolClass* group = with_key(kept.book.classes, request.book.class_key);
  if (group == nullptr) return not_in_the_book();

  IntakeOptions options{.doubts_sets = request.tasks.empty(),
                        .asks_again = request.asks_again,
                        .budget = call.budget};
  for (const auto& [key, value] : request.answers) options.answers[key] = value;
  Occasion occasion = occasion_of(request.book);
  const auto intake = take_in(kept.book, *group, std::move(*tasks), options, occasion);
  if (!intake) return std::unexpected(intake.error());

  for (const auto& [key, text, choices, value, suggestion] : intake->questions) {
    if (value.empty() && !suggestion.empty()) screen.suggestions.push_back({key, suggestion});
    FormField& field =
        screen.questions.emplace_back(FormField{key, FormControl::choice, text, value});
    for (const auto& [choice, label] : choices) field.options.push_back({choice, label});
  }
  screen.summary = summary_of(*intake);
  screen.waiting = intake->waiting;
  screen.settled = intake->settled;
  if (!intake->tasks.empty()) screen.task = intake->tasks.back();
  screen.changes = kept.changes();
  return screen;
}

}  // namespace make24
