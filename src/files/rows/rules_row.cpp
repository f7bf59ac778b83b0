#include "files/rows/rules_row.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/puzzle/rule_fields.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "files/writing/csv_line.hpp"

namespace make24 {

std::vector<std::string> rules_row(const Rules& rules, Language language) {
  std::vector<std::string> cells{message_in("title", "rules").in(language)};
  for (const RuleField& field : rule_fields()) {
    if (field.get(rules) != field.get({}))
      cells.push_back(fmt::format("{}={}", field.key, field.print(rules)));
  }
  return cells;
}

void append_rules_row(const Rules& rules, Language language, std::string& csv) {
  if (rules == Rules{}) return;
  CsvLine line(csv);
  for (const std::string& cell : rules_row(rules, language)) line.add(cell);
  line.end();
}

bool read_rules_row(const Record& record, std::span<const std::string> fixed, Rules& rules) {
  if (!is_among(trim(cell_at(record, 0).text), vocabulary::rules_titles)) return false;
  for (const Cell& cell : record.cells) {
    const std::string_view text = trim(cell.text);
    const std::size_t equals = text.find('=');
    for (const RuleField& field : rule_fields()) {
      if (text.substr(0, equals) == field.key && std::ranges::count(fixed, field.key) == 0)
        field.read(text.substr(equals + 1), rules);
    }
  }
  return true;
}

}  // namespace make24
