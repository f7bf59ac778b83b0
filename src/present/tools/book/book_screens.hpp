#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "present/tools/book/book_text.hpp"

// The tools keep nothing, so the page sends the book's texts with each request, and writes the
// changes that come back.
namespace make24 {

struct BookTexts {
  NamedTexts texts;  ///< All the lists, and the tasks that the class's `sources` name.
  std::string class_key;
  std::string today;
  std::int64_t now = 0;
  std::uint32_t seed = 0;
  MAKE24_FIELDS(BookTexts, texts, class_key, today, now, seed)
};

/// "book.classes" and "book.class" need no key. That of "book.task" and "book.pupil" is theirs, and
/// that of "book.practice" is a strategy's name. "book.export" gives a BookFile.
struct BookQuery {
  BookTexts book;
  std::string key;
  MAKE24_FIELDS(BookQuery, book, key)
};

struct ClassRow {
  std::string key;
  std::string name;
  Message size;
  std::vector<std::string> labels;   ///< Of its pupils.
  std::vector<std::string> sources;  ///< What the names of its tasks' texts start with.
  std::string text;                  ///< For a worksheet's request.
  MAKE24_FIELDS(ClassRow, key, name, size, labels, sources, text)
};

struct ClassesScreen {
  std::vector<ClassRow> classes;
  Message warning;
  MAKE24_FIELDS(ClassesScreen, classes, warning)
};

struct TaskRow {
  std::string key;
  std::string title;
  std::string date;
  Message state;
  std::vector<std::string> missing;
  double share_in = 0;
  bool has_results = false;
  MAKE24_FIELDS(TaskRow, key, title, date, state, missing, share_in, has_results)
};

MAKE24_ENUM(GraspBand, unknown, weak, middling, secure)

/// Blank if there is nothing to say.
struct BookCell {
  std::string figure;
  Message label;
  GraspBand band = GraspBand::unknown;
  MAKE24_FIELDS(BookCell, figure, label, band)
};

struct BookRow {
  std::string key;
  std::string label;
  std::vector<BookCell> scores;  ///< For the first of the screen's tasks.
  std::vector<BookCell> grasps;
  MAKE24_FIELDS(BookRow, key, label, scores, grasps)
};

struct StrategyColumn {
  std::string key;
  Message title;
  std::vector<std::string> weak;
  MAKE24_FIELDS(StrategyColumn, key, title, weak)
};

struct ClassScreen {
  std::string name;
  std::vector<TaskRow> tasks;  ///< The latest first.
  std::vector<BookRow> pupils;
  std::vector<StrategyColumn> strategies;  ///< Those that the class has met.
  Message method;                          ///< How the map is made.
  Message warning;
  MAKE24_FIELDS(ClassScreen, name, tasks, pupils, strategies, method, warning)
};

struct PupilFact {
  std::string task;  ///< Its key, if it is this class's.
  Message title;
  std::string date;
  BookCell cell;
  double share = 0;  ///< Of the hands that are right.
  MAKE24_FIELDS(PupilFact, task, title, date, cell, share)
};

struct PupilRecordScreen {
  std::string label;
  std::string name;
  std::string number;
  std::vector<PupilFact> tasks;  ///< Oldest first.
  std::vector<PupilFact> strategies;
  MAKE24_FIELDS(PupilRecordScreen, label, name, number, tasks, strategies)
};

/// A pupil's line in the grid, as it is shown and as it is sent back.
struct GridRow {
  std::string pupil;
  bool is_absent = false;
  std::size_t version = 0;
  std::vector<std::size_t> misses;
  MAKE24_FIELDS(GridRow, pupil, is_absent, version, misses)
};

struct TaskPupil {
  std::string number;
  std::string label;
  GridRow grid;       ///< Without a result, it is absent only if the task was not set to the pupil.
  std::string score;  ///< Empty without a result.
  std::string time;
  std::vector<Message> answers;
  MAKE24_FIELDS(TaskPupil, number, label, grid, score, time, answers)
};

struct TaskHand {
  std::string cards;
  Message outcome;
  double share = 0;
  MAKE24_FIELDS(TaskHand, cards, outcome, share)
};

struct TaskSheet {
  Message name;  ///< Empty if there is one version.
  std::string letter;
  std::vector<TaskHand> hands;
  MAKE24_FIELDS(TaskSheet, name, letter, hands)
};

struct TaskScreen {
  TaskRow head;
  std::vector<TaskSheet> versions;
  std::vector<TaskPupil> pupils;
  std::optional<bool> many_ways;  ///< Empty where nobody has two ways for a hand.
  std::vector<std::string> best;  ///< Labels, for a knockout's seeding.
  std::vector<std::string> best_scores;
  std::string sheet;  ///< The task without its results, for "book.homework".
  MAKE24_FIELDS(TaskScreen, head, versions, pupils, many_ways, best, best_scores, sheet)
};

struct BookFile {
  Bytes xlsx;
  MAKE24_FIELDS(BookFile, xlsx)
};

/// A sheet for the pupils who are weak in a strategy.
struct PracticeSheet {
  std::vector<FormValue> values;  ///< For the worksheet's form.
  Message title;
  std::vector<std::string> pupils;
  MAKE24_FIELDS(PracticeSheet, values, title, pupils)
};

MAKE24_ENUM(BookOrder, add_class, rename_class, remove_class, add_list, add_pupil, rename_pupil,
            move_pupil, remove_pupil, rename_task, count_ways, count_hands, mark_grid, remove_task)

/// "book.change".
struct BookChange {
  BookTexts book;
  BookOrder order = BookOrder::add_class;
  std::string key;  ///< Of the pupil or the task.
  std::string name;
  std::string number;
  std::string list;
  std::string to_class;
  std::vector<GridRow> rows;
  MAKE24_FIELDS(BookChange, book, order, key, name, number, list, to_class, rows)
};

struct BookChanged {
  NamedTexts changes;
  std::string class_key;
  Message note;
  MAKE24_FIELDS(BookChanged, changes, class_key, note)
};

/// "book.list" shows how a pasted list is read.
struct ListText {
  std::string list;
  MAKE24_FIELDS(ListText, list)
};

struct ListScreen {
  Message size;
  std::vector<FormValue> pupils;  ///< Their numbers and names.
  MAKE24_FIELDS(ListScreen, size, pupils)
};

/// "book.take": a chat, or the tasks that another page has given as texts.
struct IntakeRequest {
  BookTexts book;
  std::string chat;
  std::vector<std::string> tasks;
  std::vector<FormValue> answers;
  bool asks_again = false;
  MAKE24_FIELDS(IntakeRequest, book, chat, tasks, answers, asks_again)
};

struct IntakeScreen {
  Message summary;
  std::vector<Message> damaged;
  std::vector<FormField> questions;
  std::vector<FormValue> suggestions;  ///< For questions that have no answer yet.
  std::size_t waiting = 0;
  std::size_t settled = 0;
  std::string task;    ///< The key of the last one that it goes to.
  NamedTexts changes;  ///< For the page to write once the teacher agrees.
  MAKE24_FIELDS(IntakeScreen, summary, damaged, questions, suggestions, waiting, settled, task,
                changes)
};

/// "book.homework".
struct HomeworkRequest {
  std::string sheet;
  std::size_t version = 0;
  std::string address;  ///< Where pupils can open the game, if anywhere.
  MAKE24_FIELDS(HomeworkRequest, sheet, version, address)
};

struct HomeworkScreen {
  std::vector<Message> versions;  ///< Empty if there is only one.
  Message text;
  std::string link;
  std::vector<std::string> qr;  ///< Of the link, or else of the code.
  Message address_fault;
  bool is_for_some = false;
  MAKE24_FIELDS(HomeworkScreen, versions, text, link, qr, address_fault, is_for_some)
};

}  // namespace make24
