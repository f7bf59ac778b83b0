#include "school/worksheets/answer_table.hpp"

#include <array>
#include <cstddef>
#include <vector>

#include "engine/text/message.hpp"
#include "files/formats/workbook_writer.hpp"
#include "files/rows/hand.hpp"
#include "files/rows/rules_row.hpp"
#include "files/writing/csv_line.hpp"

namespace make24 {
namespace {

/// Room for a class, so that nobody has to insert rows above the next version.
constexpr std::size_t rows_for_pupils = 50;
constexpr std::size_t rows_to_spare = 3;
constexpr std::size_t pupil_columns = 3;

FormRow header_of(const Sheet& sheet, const Rules& noted, Language language) {
  FormRow header{{message_in("title", "class").in(language),
                  message_in("title", "student number").in(language),
                  message_in("title", "name").in(language)},
                 true};
  std::size_t number = 0;
  for (const Exercise& exercise : sheet.exercises) {
    const Puzzle& hand = exercise.puzzle;
    const std::string cards = print_hand(hand, hand.rules.target != noted.target);
    header.cells.push_back(message_in("title", "Q{}: {}", ++number, cards).in(language));
  }
  return header;
}

std::vector<FormRow> rows_of(const Worksheet& worksheet) {
  std::vector<FormRow> rows;
  const Rules& rules = worksheet.sheets.front().exercises.front().puzzle.rules;
  if (rules != Rules{}) rows.push_back({rules_row(rules, worksheet.language)});
  const std::size_t versions = worksheet.sheets.size();
  for (std::size_t version = 0; version < versions; ++version) {
    const Sheet& sheet = worksheet.sheets[version];
    if (version > 0) {
      rows.insert(rows.end(), worksheet.pupils.empty() ? rows_for_pupils : rows_to_spare,
                  {std::vector<std::string>(pupil_columns)});
    }
    if (!sheet.version.empty()) rows.push_back({{sheet.version}});
    rows.push_back(header_of(sheet, rules, worksheet.language));
    for (const auto& [who, seat] : worksheet.pupils) {
      if (seat % versions == version) rows.push_back({{who.class_name, who.number, who.name}});
    }
  }
  return rows;
}

}  // namespace

std::string answer_table_as_csv(const Worksheet& worksheet) {
  std::string csv(csv_mark);
  for (const FormRow& row : rows_of(worksheet)) {
    CsvLine line(csv);
    for (const std::string& cell : row.cells) line.add(cell);
    line.end();
  }
  return csv;
}

std::string answer_table_as_xlsx(const Worksheet& worksheet) {
  return workbook_of(std::array{WorkbookTab{"make24", rows_of(worksheet), pupil_columns}});
}

}  // namespace make24
