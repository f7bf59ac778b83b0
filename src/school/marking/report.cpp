#include "school/marking/report.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "engine/text/unicode.hpp"
#include "files/rows/hand.hpp"
#include "files/writing/csv_line.hpp"

namespace make24 {
namespace {

std::vector<std::string> worded(std::initializer_list<Phrase> titles, Language language) {
  std::vector<std::string> words;
  for (const Phrase title : titles) words.emplace_back(title.in(language));
  return words;
}

std::string header_of(const std::vector<std::string>& titles) {
  std::string out(csv_mark);
  CsvLine header(out);
  for (const std::string& title : titles) header.add(title);
  header.end();
  return out;
}

void append_unmarked(const Marks& marks, std::size_t column, Language language, std::string& out) {
  for (const UnmarkedRow& row : marks.unmarked)
    CsvLine(out).skip(column).add(at_line(row.place.line, row.cause).in(language)).end();
}

}  // namespace

std::vector<const Pupil*> ranking(const Marks& marks) {
  std::vector<const Pupil*> pupils;
  pupils.reserve(marks.pupils.size());
  for (const Pupil& pupil : marks.pupils) pupils.push_back(&pupil);
  std::ranges::sort(pupils, {}, [](const Pupil* pupil) { return std::pair(pupil->rank, pupil); });
  return pupils;
}

bool has_classes(const Marks& marks) {
  return std::ranges::any_of(marks.pupils,
                             [](const Pupil& pupil) { return !pupil.who.class_name.empty(); });
}

bool has_pupil_numbers(const Marks& marks) {
  return std::ranges::any_of(marks.pupils,
                             [](const Pupil& pupil) { return !pupil.who.number.empty(); });
}

Message to_message(const MarkedAnswer& miss) {
  return message("Line {}, {}: “{}”. {}", miss.place.line, print_hand(miss.puzzle),
                 excerpt(miss.answer), miss.reason);
}

Message to_message(const CommonMistake& mistake) {
  return plural("“{1}” ({0} pupil). {2}", "“{1}” ({0} pupils). {2}", mistake.pupils,
                excerpt(mistake.answer), mistake.reason);
}

std::vector<std::string> ranking_titles(Language language) {
  return worded({phrase("rank"), phrase("name"), phrase("correct"), phrase("repeated"),
                 phrase("wrong"), phrase("score")},
                language);
}

std::vector<std::string> hand_titles(Language language) {
  return worded(
      {phrase_in("title", "cards"), phrase_in("title", "answered"), phrase_in("title", "solved"),
       phrase_in("title", "ways"), phrase_in("title", "commonest mistake")},
      language);
}

std::string pupils_as_csv(const Marks& marks, Language language) {
  std::vector<std::string> titles = ranking_titles(language);
  const std::size_t reasons_column = titles.size();
  titles.push_back(message("reasons").in(language));
  // Not every table has these two, so they come last.
  const bool with_class = has_classes(marks);
  const bool with_number = has_pupil_numbers(marks);
  if (with_class) titles.push_back(message_in("title", "class").in(language));
  if (with_number) titles.push_back(message_in("title", "number").in(language));
  std::string out = header_of(titles);

  for (const Pupil& pupil : marks.pupils) {
    std::string reasons;
    for (const MarkedAnswer& miss : pupil.answers) {
      if (!miss.is_a_miss()) continue;
      reasons.append(reasons.empty() ? "" : " | ").append(to_message(miss).in(language));
    }
    CsvLine line(out);
    line.add(pupil.rank)
        .add(pupil.who.name)
        .add(pupil.tally.right)
        .add(pupil.tally.repeated)
        .add(pupil.tally.wrong)
        .add(pupil.score)
        .add(reasons);
    if (with_class) line.add(pupil.who.class_name);
    if (with_number) line.add(pupil.who.number);
    line.end();
  }
  append_unmarked(marks, reasons_column, language, out);
  return out;
}

std::string hands_as_csv(const Marks& marks, Language language) {
  const std::vector<std::string> titles = hand_titles(language);
  std::string out = header_of(titles);
  for (const HandMarks& hand : marks.hands) {
    CsvLine(out)
        .add(print_hand(hand.puzzle))
        .add(hand.answered)
        .add(hand.solved)
        .add(hand.ideas)
        .add(hand.mistake ? to_message(*hand.mistake).in(language) : "")
        .end();
  }
  append_unmarked(marks, titles.size() - 1, language, out);
  return out;
}

}  // namespace make24
