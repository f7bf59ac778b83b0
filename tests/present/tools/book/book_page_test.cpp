#include <gtest/gtest.h>

#include <map>

#include "play/game/sets/code.hpp"
#include "present/tools/book/book_changes.hpp"
#include "present/tools/book/book_views.hpp"
#include "present/tools/book/setting.hpp"
#include "present/tools/worksheet/worksheet_form.hpp"
#include "school/book/sources.hpp"
#include "school/worksheets/plan.hpp"

namespace make24 {
namespace {

/// Does what the page does: sends the kept texts, and writes the changes.
class BookPage : public testing::Test {
 protected:
  BookPage() { class_key_ = change({.name = "3a", .list = "Ann\nBo"}).class_key; }

  BookTexts texts() {
    BookTexts all{.class_key = class_key_, .today = "2026-12-01", .now = ++now_};
    for (const auto& [name, text] : store_) all.texts.push_back({name, text});
    return all;
  }
  void write(const NamedTexts& changes) {
    for (const auto& [name, text] : changes)
      text.empty() ? void(store_.erase(name)) : void(store_[name] = text);
  }
  BookChanged change(BookChange request) {
    request.book = texts();
    BookChanged changed = change_book(request, {}).value();
    write(changed.changes);
    return changed;
  }
  IntakeScreen take(IntakeRequest request) {
    request.book = texts();
    IntakeScreen screen = intake_screen(request, {}).value();
    write(screen.changes);
    return screen;
  }
  Book book() {
    const BookTexts all = texts();
    return KeptBook(all.texts).book;
  }
  TaskScreen first_task() { return task_screen(book().tasks.at(0), book().classes.at(0)); }

  std::map<std::string, std::string> store_;
  std::string class_key_;
  std::int64_t now_ = 0;
};

TEST_F(BookPage, HomeworkAndPaperMeetInOneTaskAndTheGridKeepsTheAnswers) {
  const Rules rules{.whole_steps = true, .faces = Faces::ten};
  const std::string sheet =
      to_text(Task{.title = "Quiz", .versions = {{{{{4, 6}, rules}, {{3, 8}, rules}}}}});
  const std::string key = take({.tasks = {sheet}}).task;
  const SetOfHands set = find_set(homework_screen({sheet}, {})->text.english()).value();
  const std::string chat = code_of(SetResult{set, "Ann", {{"6*4", Duration(3000)}, {"3+8"}}});
  EXPECT_TRUE(take({.chat = chat}).summary.english().contains("1 is new."));

  const TaskScreen before = first_task();
  EXPECT_EQ(before.head.missing, std::vector<std::string>{"Bo"});
  const GridRow ann = before.pupils[0].grid;
  EXPECT_TRUE(change({.order = BookOrder::mark_grid, .key = key, .rows = {ann}}).changes.empty());
  change({.order = BookOrder::mark_grid,
          .key = key,
          .rows = {{ann.pupil}, {.pupil = before.pupils[1].grid.pupil, .misses = {0}}}});
  EXPECT_EQ(first_task().best_scores, (std::vector<std::string>{"2/2", "1/2"}));
  EXPECT_EQ(first_task().pupils[0].time, "0:03");
  EXPECT_TRUE(take({.chat = chat}).changes.empty()) << "the chat undid the teacher's mark";
}

TEST_F(BookPage, ASheetUnderANewTitleIsANewTaskAndGetsItsOwnResults) {
  const std::vector<Puzzle> hands{{{4, 6}}};
  const auto set = [&](const char* title) {
    return take({.tasks = {to_text(task_of(
                     Worksheet{.title = title, .sheets = {{"", {{.puzzle = hands[0]}}}}}))}})
        .task;
  };
  const std::string first = set("Quiz");
  change({.order = BookOrder::rename_task, .key = first, .name = "Week 1"});
  EXPECT_NE(set("Retest"), first);
  EXPECT_EQ(set("Quiz"), first);
  EXPECT_EQ(take({.chat = code_of(SetResult{{"Quiz", hands}, "Ann", {{}}})}).task, first);
}

TEST_F(BookPage, APupilKeepsTheirVersionWhenAnotherLeaves) {
  change({.order = BookOrder::remove_pupil, .key = book().classes[0].pupils[0].key});
  change({.order = BookOrder::add_pupil, .name = "Cy"});
  EXPECT_EQ(book().classes[0].pupils[0].seat, 1);
  EXPECT_EQ(book().classes[0].pupils[1].seat, 2);
}

TEST_F(BookPage, APartThatCannotBeReadIsNeverWrittenOver) {
  const std::map<std::string, std::string> odd{
      {"class.later", R"({"format":2,"key":"later"})"},
      {tasks_of_class(class_key_) + "cut", R"({"format":1,"ver)"}};
  store_.insert(odd.begin(), odd.end());
  const BookTexts all = texts();
  EXPECT_EQ(KeptBook(all.texts).unreadable, 2);
  change({.order = BookOrder::remove_class});
  EXPECT_EQ(store_, odd);
}

TEST_F(BookPage, AMovedPupilIsWrittenToTheNewClassFirst) {
  const std::string ann = book().classes[0].pupils[0].key;
  const std::string other = change({.name = "3b", .list = "Cy"}).class_key;
  const NamedTexts changes =
      change({.order = BookOrder::move_pupil, .key = ann, .to_class = other}).changes;
  EXPECT_EQ(changes.at(0).key, "class." + other);
  EXPECT_EQ(classes_screen(book()).classes.at(1).sources,
            (std::vector{tasks_of_class(other), tasks_of_class(class_key_)}));
}

TEST_F(BookPage, EveryStrategyThatAClassMeetsGivesASheetForTheWeak) {
  for (const std::vector<FormValue>& values :
       {std::vector<FormValue>{{"highest", "9"}}, {{"target", "36"}, {"whole_steps", "1"}}}) {
    WorksheetOptions options = read_worksheet_form(values).options;
    options.deal.count = 60;
    Book own = book();
    own.tasks = {task_of(plan_worksheet(options)->worksheet)};
    const auto& met = own.tasks[0].versions[0].strategies;
    for (const auto strategy : std::set(met.begin(), met.end()))
      EXPECT_TRUE(practice_sheet(own, own.classes[0], strategy.value(), {})) << name(*strategy);
  }
}

TEST(HomeworkScreen, HasALinkOnlyToARealAddressAndNeverItsKey) {
  const std::string sheet = to_text(Task{.versions = {{{{{4, 6}}}}}});
  const auto link = [&](const char* address) {
    const std::string whole = homework_screen({sheet, 0, address}, {})->link;
    return whole.substr(0, whole.find('#'));
  };
  EXPECT_EQ(link(" https://example.org "), "https://example.org/");
  EXPECT_EQ(link("http://10.0.0.5:2424/a.html?key=secret#/play"), "http://10.0.0.5:2424/a.html");
  for (const char* bad :
       {"", "example.org", "https://", "file:///make24.html", "javascript:1", "http://a b"})
    EXPECT_EQ(link(bad), "") << bad;
  const std::string large = to_text(Task{.versions = {{{{{1, 2, 3, 4, 5, 6, 7}}}}}});
  EXPECT_EQ(homework_screen({large}, {}).error().english(),
            "This sheet cannot be homework. A game has at most 6 cards.");
}

}  // namespace
}  // namespace make24
