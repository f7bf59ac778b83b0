#include "present/tools/marking/marking_results.hpp"

#include <algorithm>
#include <ranges>

#include "engine/text/unicode.hpp"
#include "files/rows/hand.hpp"
#include "present/tools/book/book_text.hpp"
#include "school/book/sources.hpp"
#include "school/marking/report.hpp"

namespace make24 {
namespace {

// Limits for the screen only. The downloadable files hold everything.
constexpr std::size_t most_rows_shown = 1000;
constexpr std::size_t most_answers_shown = 200;
constexpr std::size_t longest_answer = 200;

MarkingPlace place_of(const AnswerPlace& place) { return {place.line, place.column, place.part}; }

MarkingPupil row_of(const Pupil& pupil) {
  const auto& [name, class_name, number] = pupil.who;
  MarkingPupil row{pupil.rank,           excerpt(name),     excerpt(class_name), pupil.tally.right,
                   pupil.tally.repeated, pupil.tally.wrong, pupil.score};
  if (!number.empty()) row.details += (row.details.empty() ? "" : " · ") + excerpt(number);
  for (const MarkedAnswer& each : pupil.answers | std::views::take(most_answers_shown)) {
    row.answers.push_back(
        {place_of(each.place), print_hand(each.puzzle),
         each.answer.size() > longest_answer ? excerpt(each.answer) : printable(each.answer),
         !each.credit       ? "nothing"
         : each.is_a_miss() ? "wrong"
                            : "right",
         each.reason, message("Line {}", each.place.line), each.is_corrected});
  }
  return row;
}

MarkingHand row_of(const HandMarks& hand, bool has_versions,
                   const MarkingCorrections& corrections) {
  MarkingHand row{.hand = print_hand(hand.puzzle),
                  .as_read = print_hand(hand.as_read, true),
                  .outcome = message("Nobody answered.")};
  const Message question = hand.question > 0 ? message("Question {}", hand.question) : Message{};
  row.label = !has_versions || hand.version.empty() ? question
              : question.empty()                    ? verbatim(excerpt(hand.version))
                                 : message_in("version", "{}, {}", excerpt(hand.version), question);
  const auto corrected =
      std::ranges::find(corrections.hands, row.as_read, &MarkingHandChoice::as_read);
  if (Puzzle unread = hand.puzzle; corrected != corrections.hands.end()) {
    if (Message fault = read_hand(corrected->hand, unread); !fault.empty()) row.fault = fault;
  }
  if (hand.answered == 0) return row;
  row.share_solved = static_cast<double>(hand.solved) / static_cast<double>(hand.set_to);
  row.share_answered = static_cast<double>(hand.answered) / static_cast<double>(hand.set_to);
  row.outcome =
      sentences({message("{} of {} who answered had it right.", hand.solved, hand.answered),
                 hand.ideas > 1 ? plural("The class found {} way.",
                                         "The class found {} different ways.", hand.ideas)
                                : Message{}});
  if (hand.mistake) row.mistake = to_message(*hand.mistake);
  return row;
}

MarkingDoubt row_of(const UnmarkedRow& row) {
  const bool takes_text =
      row.remedy != UnmarkedRow::Remedy::file && row.text.size() <= longest_answer;
  return {place_of(row.place), at_line(row.place.line, row.cause),
          takes_text ? std::optional(printable(row.text)) : std::nullopt,
          row.remedy == UnmarkedRow::Remedy::verdict};
}

}  // namespace

Earning earning_of(std::string_view verdict) {
  return verdict == "right" ? Credit::right : verdict == "wrong" ? Credit::wrong : Earning{};
}

Reply<std::vector<std::string>> texts_for_the_book(const Marks& marks, std::string_view title) {
  const auto is_a_cell = [](const UnmarkedRow& row) {
    return row.remedy != UnmarkedRow::Remedy::file;
  };
  if (std::ranges::any_of(marks.unmarked, is_a_cell))
    return std::unexpected(message("Settle the cells that are not marked first."));
  const auto tasks = tasks_of(marks, excerpt(title));
  if (!tasks) return std::unexpected(tasks.error());
  if (tasks->empty()) return std::unexpected(message("There is no result here."));
  std::vector<std::string> texts;
  for (const Task& task : *tasks) texts.push_back(to_text(task));
  return texts;
}

MarkingResults results_of(const Marks& marks, const MarkingCorrections& corrections,
                          Language language) {
  MarkingResults results{.verdicts = {{"right", message_in("verdict", "Right")},
                                      {"nothing", message_in("verdict", "No point")},
                                      {"wrong", message_in("verdict", "Wrong")}},
                         .pupils_csv = pupils_as_csv(marks, language),
                         .hands_csv = hands_as_csv(marks, language)};
  std::size_t right = 0;
  std::size_t answers = 0;
  bool is_cut =
      std::max({marks.pupils.size(), marks.hands.size(), marks.unmarked.size()}) > most_rows_shown;
  for (const Pupil& pupil : marks.pupils) {
    right += pupil.tally.right;
    answers +=
        static_cast<std::size_t>(std::ranges::count_if(pupil.answers, &MarkedAnswer::is_an_answer));
    is_cut = is_cut || pupil.answers.size() > most_answers_shown;
    if (results.pupils.size() < most_rows_shown) results.pupils.push_back(row_of(pupil));
  }
  results.summary = marks.pupils.empty()
                        ? message("No pupil is in the table yet.")
                        : sentences({plural("{} pupil was marked.", "{} pupils were marked.",
                                            marks.pupils.size()),
                                     plural("{1} of {0} answer earned a point.",
                                            "{1} of {0} answers earned a point.", answers, right)});
  for (const HandMarks& hand : marks.hands | std::views::take(most_rows_shown))
    results.hands.push_back(row_of(hand, marks.parts.size() > 1, corrections));
  for (const UnmarkedRow& row : marks.unmarked | std::views::take(most_rows_shown))
    results.doubts.push_back(row_of(row));
  if (is_cut)
    results.cut =
        message("Only the start of a long list is shown here. The saved file has all of it.");
  return results;
}

}  // namespace make24
