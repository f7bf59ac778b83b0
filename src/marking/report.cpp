#include "marking/marking.hpp"
#include "tables/csv_line.hpp"
#include "tables/hand.hpp"
#include "text/unicode.hpp"

namespace make24 {

Message to_message(const Miss& miss) {
  return message("Line {}, {}: “{}”. {}", "第 {} 行，{}：“{}”。{}", miss.line,
                 print_hand(miss.puzzle), excerpt(miss.answer), miss.reason);
}

std::vector<std::string> ranking_titles(Language language) {
  if (language == Language::chinese) return {"名次", "姓名", "正确", "重复", "错误", "得分"};
  return {"rank", "name", "correct", "repeated", "wrong", "score"};
}

std::string to_csv(const Marks& marks, Language language) {
  std::string out(csv_mark);
  const std::vector<std::string> titles = ranking_titles(language);
  CsvLine header(out);
  for (const std::string& title : titles) header.add(title);
  header.add(message("reasons", "原因").in(language)).end();

  for (const Pupil& pupil : marks.pupils) {
    std::string reasons;
    for (const Miss& miss : pupil.misses) {
      reasons.append(reasons.empty() ? "" : " | ").append(to_message(miss).in(language));
    }
    CsvLine(out)
        .add(pupil.rank)
        .add(pupil.name)
        .add(pupil.correct)
        .add(pupil.repeated)
        .add(pupil.wrong)
        .add(pupil.score)
        .add(reasons)
        .end();
  }
  for (const UnmarkedRow& row : marks.unmarked) {
    CsvLine(out).skip(titles.size()).add(at_line(row.line, row.cause).in(language)).end();
  }
  return out;
}

}  // namespace make24
