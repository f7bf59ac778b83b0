#include "cli/rows.hpp"

#include <utility>

#include "cli/options.hpp"
#include "tables/csv_line.hpp"

namespace make24::cli {

TableOptions table_options(const Invocation& invocation) {
  const auto text = [&](const Option& option) { return invocation.text(option).value_or(""); };
  return {.rules = invocation.rules(),
          .columns = {text(cards_column_option), text(target_column_option),
                      text(answer_column_option), text(name_column_option)},
          .sheet = text(sheet_option),
          .before_waiting = flush_output};
}

Rows::Rows(const Invocation& invocation, TableOptions options)
    : invocation_(invocation), table_(*invocation.text(file_option), std::move(options)) {}

const Row* Rows::next() {
  const Row* row = table_.next();
  if (row != nullptr && !row->fault.empty() && bad_rows_++ == 0) {
    first_fault_ = at_line(row->line, row->fault);
  }
  return row;
}

Exit Rows::finish(Exit otherwise) const {
  if (bad_rows_ > 0) otherwise = report_bad_rows(invocation_, first_fault_, bad_rows_);
  return table_.failure() ? report(invocation_, *table_.failure()) : otherwise;
}

void append_bad_row(const Invocation& invocation, const Row& row, std::string& out,
                    std::size_t csv_columns) {
  if (invocation.format == Format::json) {
    JsonLine line(out);
    add_id(line, row).add("line", row.line).add("error", row.fault.in(invocation.language)).end();
    return;
  }
  const std::string error = at_line(row.line, row.fault).in(invocation.language);
  if (invocation.format == Format::csv) {
    CsvLine(out).skip(csv_columns - 1).add(error).end();
  } else {
    out.append("error\t").append(error).push_back('\n');
  }
}

JsonLine& add_id(JsonLine& line, const Row& row) {
  if (!row.id) return line;
  return row.id_is_json ? line.add_json("id", *row.id) : line.add("id", *row.id);
}

Exit report_bad_rows(const Invocation& invocation, const Message& first, std::size_t count) {
  return invocation.fail(count == 1 ? first
                                    : message("{} ({} rows in all have no result.)",
                                              "{}（共有 {} 行没有结果。）", first, count));
}

Exit report(const Invocation& invocation, const TableFailure& failure) {
  return invocation.fail(failure.cause, failure.of_the_system ? Exit::gave_up : Exit::bad_input);
}

}  // namespace make24::cli
