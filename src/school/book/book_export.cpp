#include "school/book/book_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "files/formats/workbook_writer.hpp"
#include "files/rows/hand.hpp"
#include "school/book/standing.hpp"

namespace make24 {
namespace {

class BookExporter {
 public:
  BookExporter(const Book& book, const SchoolClass& group, Language language)
      : book_(book), group_(group), language_(language) {}

  WorkbookTab scores() const {
    WorkbookTab tab = tab_of_pupils(message_in("book", "Scores"));
    for (const Task& task : book_.tasks) {
      std::vector<std::string> cells;
      for (const ListedPupil& pupil : group_.pupils) {
        const ClassResult* result = result_in(task, pupil.key);
        cells.push_back(result != nullptr                 ? std::to_string(score_of(task, *result))
                        : is_missing(task, group_, pupil) ? say(message("not handed in"))
                                                          : "");
      }
      const auto [fewest, most] =
          std::ranges::minmax(task.versions | std::views::transform([](const TaskVersion& one) {
                                return one.hands.size();
                              }));
      const std::string hands =
          fewest == most ? std::to_string(most) : fmt::format("{}–{}", fewest, most);
      add_column(tab,
                 task.many_ways ? message("{} {} (ways found)", task.date, task.title)
                                : message("{} {} (out of {})", task.date, task.title, hands),
                 cells);
    }
    return tab;
  }

  WorkbookTab strategies() const {
    WorkbookTab tab = tab_of_pupils(message_in("book", "Strategies"));
    const std::vector<Grasps> grasps = grasps_of(book_, group_);
    for (const Strategy strategy : every_strategy()) {
      std::vector<std::string> cells;
      for (const Grasps& own : grasps) {
        const Grasp& grasp = own.at(std::to_underlying(strategy));
        const Message words =
            message("{} of {}: {}", grasp.right, grasp.hands, to_message(grasp.band()));
        cells.push_back(grasp.hands > 0 ? say(words) : "");
      }
      add_column(tab, to_message(strategy), cells);
    }
    return tab;
  }

  WorkbookTab answers() const {
    WorkbookTab tab{say(message_in("book", "Answers")), {pupil_titles()}, 2, 7};
    for (const Phrase title :
         {phrase_in("title", "date"), phrase_in("title", "task"), phrase_in("title", "cards"),
          phrase_in("title", "strategy"), phrase_in("title", "answer"),
          phrase_in("title", "right answers"), phrase_in("title", "seconds")}) {
      tab.rows.front().cells.push_back(say(title));
    }
    for (const Task& task : book_.tasks) {
      for (const ListedPupil& pupil : group_.pupils) {
        const ClassResult* result = result_in(task, pupil.key);
        for (std::size_t at = 0; result != nullptr && at < result->answers.size(); ++at) {
          const TaskVersion& version = task.versions[result->version];
          const auto& [text, time, ways] = result->answers[at];
          const auto strategy = version.strategies[at];
          tab.rows.push_back(
              {{pupil.number, pupil.name, task.date, task.title, print_hand(version.hands[at]),
                strategy ? say(to_message(*strategy)) : "", say(to_message(result->answers[at])),
                std::to_string(ways),
                time.count() > 0 ? std::to_string(time / std::chrono::seconds(1)) : ""}});
        }
      }
    }
    return tab;
  }

 private:
  std::string say(const Message& words) const { return words.in(language_); }

  FormRow pupil_titles() const {
    return {{say(message_in("title", "student number")), say(message_in("title", "name"))}, true};
  }

  WorkbookTab tab_of_pupils(const Message& name) const {
    WorkbookTab tab{say(name), {pupil_titles()}, 2, 2};
    for (const ListedPupil& pupil : group_.pupils) tab.rows.push_back({{pupil.number, pupil.name}});
    return tab;
  }

  /// A column with nothing in it is left out.
  void add_column(WorkbookTab& tab, const Message& title,
                  const std::vector<std::string>& cells) const {
    if (std::ranges::all_of(cells, &std::string::empty)) return;
    tab.rows.front().cells.push_back(say(title));
    for (std::size_t at = 0; at < cells.size(); ++at) tab.rows[at + 1].cells.push_back(cells[at]);
  }

  const Book& book_;
  const SchoolClass& group_;
  Language language_;
};

}  // namespace

std::string class_as_xlsx(const Book& book, const SchoolClass& group, Language language) {
  const BookExporter exporter(book, group, language);
  return workbook_of(std::array{exporter.scores(), exporter.strategies(), exporter.answers()});
}

}  // namespace make24
