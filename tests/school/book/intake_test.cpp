#include "school/book/intake.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "files/rows/table.hpp"
#include "school/book/book_export.hpp"
#include "school/book/class_list.hpp"
#include "school/book/pupils.hpp"
#include "school/book/sources.hpp"
#include "school/book/standing.hpp"

namespace make24 {
namespace {

class ClassBook : public testing::Test {
 protected:
  ClassBook() {
    book_.classes = {{"a", "3a"}, {"b", "3b"}};
    EXPECT_TRUE(add_pupils(group(), read_class_list("Ann Lee\nBo\nBo\n=Cy").value(), occasion_));
  }

  SchoolClass& group() { return book_.classes.front(); }

  /// Gives the same answer to each question that has it as an option.
  Intake take(const std::string& table, const std::string& answer = "",
              IntakeOptions options = {}) {
    const auto tasks = tasks_of(mark_class(stream_of(table)), "Quiz").value();
    Book trial = book_;
    const Intake asked = take_in(trial, trial.classes.front(), tasks, options, occasion_).value();
    for (const IntakeQuestion& question : asked.questions) {
      if (!answer.empty()) options.answers[question.key] = answer;
    }
    return take_in(book_, group(), tasks, options, occasion_).value();
  }

  /// A dash for one who has not handed in.
  std::string scores(std::size_t task = 0) {
    std::string all;
    for (const ListedPupil& pupil : group().pupils) {
      const Task& own = book_.tasks.at(task);
      const ClassResult* result = result_in(own, pupil.key);
      all += result != nullptr                 ? print_score(own, *result) + ' '
             : is_missing(own, group(), pupil) ? "- "
                                               : "";
    }
    return all;
  }

  Book book_;
  Occasion occasion_{"2026-12-01"};
};

TEST_F(ClassBook, ScoresHandsUnlessTheTeacherChoseManyWays) {
  take("name,1 2 3 4,4 6\nann lee,1*2*3*4; (1+3)*(2+4); 1+2+3+4,4+6\nBo (3),✓,✓\n=Cy,,absent\n");
  EXPECT_EQ(scores(), "1/2 - 2/2 - ");
  book_.tasks.front().many_ways = true;
  EXPECT_EQ(scores(), "2 - 2 - ");
}

TEST_F(ClassBook, TheSameHandsInAnyOrderAreOneTaskAndTakingTwiceChangesNothing) {
  take("name,1 2 3 4,4 6\nAnn Lee,✓,✗\n");
  const std::string later = "name,6 4,4 3 2 1\n=Cy,✗,✓\nAnn Lee,✗,✓\n";
  EXPECT_EQ(take(later).added, 1);
  EXPECT_EQ(take(later).known, 2);
  ASSERT_EQ(book_.tasks.size(), 1);
  EXPECT_EQ(book_.tasks.front().results.back().answers.front().ways, 1);
  take("name,6 4,4 3 2 1 = 10\n=Cy,✗,✓\n");
  EXPECT_EQ(book_.tasks.size(), 2);
}

TEST_F(ClassBook, ASecondTryWaitsAndIsAskedAboutOnce) {
  const std::string first = "name,4 6,3 8\nAnn Lee,✓,✗\n";
  const std::string both = first + "Ann Lee,✓,✓\n";
  EXPECT_EQ(take(both).waiting, 1);
  EXPECT_EQ(scores(), "1/2 - - - ");
  take(both, "in");
  EXPECT_EQ(scores(), "2/2 - - - ");
  EXPECT_TRUE(take(both).questions.empty());
  take(first, "in", {.asks_again = true});
  EXPECT_EQ(scores(), "1/2 - - - ");
}

TEST_F(ClassBook, AStrangerIsAskedAboutAndThenKnownUntilTheResultIsWithdrawn) {
  ListedPupil& ann = group().pupils.front();
  EXPECT_EQ(take("name,4 6\nLittle star,✓\n").waiting, 1);
  take("name,4 6\nLittle star,✓\n", ann.key);
  EXPECT_TRUE(take("name,3 8\nlittle STAR,✓\n").questions.empty());
  EXPECT_EQ(scores(1), "1/1 - - - ");
  withdraw_result(book_.tasks.back(), ann);
  EXPECT_EQ(take("name,3 8\nlittle STAR,✓\n").waiting, 1);
}

TEST_F(ClassBook, ANewPupilsSecondTryCanBeAnsweredInTheSameGo) {
  const auto tasks = tasks_of(mark_class(stream_of("name,4 6\n9 Dee,✗\n9 Dee,✓\n")), "").value();
  IntakeOptions options{.answers = {{"name 1", "new"}}};
  Book trial = book_;
  options
      .answers[take_in(trial, trial.classes[0], tasks, options, occasion_)->questions.back().key] =
      "in";
  EXPECT_EQ(take_in(book_, group(), tasks, options, occasion_)->waiting, 0);
  EXPECT_EQ(group().pupils.back().name, "Dee");
  EXPECT_EQ(scores(), "- - - - 1/1 ");
}

TEST_F(ClassBook, NamesakesAreAskedAboutEveryTime) {
  take("name,4 6\nBo,✓\n", group().pupils[2].key);
  EXPECT_EQ(take("name,4 6\nBo,✓\nBo,✓\n").waiting, 1);
  EXPECT_EQ(take("name,3 8\nBo,✓\n").waiting, 1);
}

TEST_F(ClassBook, AnotherClassAndAnUnknownSetAreQuestions) {
  EXPECT_EQ(take("class,name,4 6\n3A,Ann Lee,✓\n3b,=Cy,✓\n").waiting, 1);
  EXPECT_EQ(take("name,3 8\nAnn Lee,✓\n", "", {.doubts_sets = true}).left_out, 1);
  EXPECT_EQ(book_.tasks.size(), 1);
  EXPECT_EQ(take("name,3 8\nAnn Lee,✓\n", "in", {.doubts_sets = true}).added, 1);
}

TEST_F(ClassBook, ALateComerMissesNothingAndAMovedPupilKeepsTheirResults) {
  take("name,3 8,1 3 8,3 1 7,2 1 8\nAnn Lee,✓,✗,✗,✓\n");
  occasion_.today = "2026-12-02";
  add_pupil(group(), {"Dee"}, occasion_);
  EXPECT_EQ(scores(), "2/4 - - - ");
  const std::string key = group().pupils.front().key;
  const Grasps before = grasps_of(book_, group()).front();
  move_pupil(group(), key, book_.classes.back(), occasion_);
  const Grasps after = grasps_of(book_, book_.classes.back()).front();
  EXPECT_TRUE(std::ranges::equal(before, after, {}, &Grasp::hands, &Grasp::hands));
  remove_pupil(book_, book_.classes.back(), key);
  EXPECT_TRUE(book_.tasks.front().results.empty());
}

TEST_F(ClassBook, TheMapClaimsNothingFromFewHandsAndForgetsOldOnes) {
  const auto week = [&](int number, const char* mark) {
    take(fmt::format("name,1 2 3 = 6,1 {0} {1} = {2},2 {0} {1} = {3}\nAnn Lee,{4},{4},{4}\n",
                     20 + number, 40, 61 + number, 62 + number, mark));
    book_.tasks.back().versions.front().strategies.assign(3, Strategy::sums);
    return grasps_of(book_, group()).front().at(std::to_underlying(Strategy::sums)).band();
  };
  using enum Grasp::Band;
  EXPECT_EQ(week(0, "✗"), unknown);
  EXPECT_EQ(week(1, "✓"), weak);
  EXPECT_EQ(week(2, "✓"), middling);
  EXPECT_EQ(week(3, "✓"), middling);
  EXPECT_EQ(week(4, "✓"), secure);
}

TEST_F(ClassBook, TheExportKeepsNamesAsText) {
  take("name,4 6,3 8\n=Cy,4*6,✗\n");
  Table table(stream_of(class_as_xlsx(book_, group(), Language::english)),
              {.need = Need::marks, .sheet = "Scores"});
  std::string cells;
  for (auto next = table.next(); next.header != nullptr || next.row != nullptr;
       next = table.next()) {
    for (const Cell& cell : next.row != nullptr ? next.row->cells : std::vector<Cell>{})
      cells += cell.text + '|';
  }
  EXPECT_TRUE(cells.ends_with("3|Bo|not handed in||=Cy|1|")) << cells;
  EXPECT_EQ(table.sheets(), (std::vector<std::string>{"Scores", "Strategies", "Answers"}));
}

}  // namespace
}  // namespace make24
