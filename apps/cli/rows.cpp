#include "cli/rows.hpp"

#include <algorithm>
#include <utility>

#include "cli/options.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "files/writing/csv_line.hpp"
#include "native/store/open_input.hpp"

namespace make24::cli {
namespace {

TableOptions idle_while_waiting(TableOptions options, Interrupt* interrupt) {
  if (interrupt == nullptr) return options;
  options.before_waiting = [flush = std::move(options.before_waiting), interrupt] {
    flush();
    interrupt->set_idle(true);
  };
  return options;
}

std::vector<std::string> fixed_rules(const Invocation& invocation) {
  std::vector<std::string> keys;
  for (const RuleField& rule : rule_fields()) {
    const Option& option = rule_option(rule.key);
    // Also fix the rules that the command has no option for, such as the target of `reach`.
    if (invocation.has(option) ||
        std::ranges::count(invocation.command->options, option.name, &Option::name) == 0)
      keys.emplace_back(rule.key);
  }
  return keys;
}

}  // namespace

TableOptions table_options(const Invocation& invocation) {
  const auto text = [&](const Option& option) { return invocation.text(option).value_or(""); };
  return {.rules = invocation.rules(),
          .columns = {text(cards_column_option), text(target_column_option),
                      text(answer_column_option), text(name_column_option)},
          .sheet = text(sheet_option),
          .rows = text(rows_option),
          .encoding = text(encoding_option),
          .before_waiting = flush_output,
          .join_lists = invocation.has(join_option),
          .has_flags = true,
          .fixed_rules = fixed_rules(invocation)};
}

Rows::Rows(const Invocation& invocation, TableOptions options, Interrupt* interrupt)
    : invocation_(invocation),
      interrupt_(interrupt),
      table_(open_input(invocation.text(file_option).value_or("-")),
             idle_while_waiting(std::move(options), interrupt)) {}

const Row* Rows::next() {
  if (interrupt_ != nullptr && interrupt_->stopped()) return nullptr;
  const Row* row = table_.next();
  if (interrupt_ != nullptr) interrupt_->set_idle(false);
  if (row != nullptr && !row->fault.empty() && bad_rows_++ == 0) {
    first_fault_ = at_line(row->line, row->fault);
  }
  return row;
}

Exit Rows::finish(Exit otherwise) const {
  if (bad_rows_ > 0) otherwise = report_bad_rows(invocation_, first_fault_, bad_rows_);
  if (const auto& failure = table_.failure()) otherwise = report(invocation_, *failure);
  if (interrupt_ == nullptr || !interrupt_->stopped()) return otherwise;
  return invocation_.fail(Interrupt::notice(), Exit::gave_up);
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
                                    : message("{} ({} rows in all have no result.)", first, count));
}

Exit report(const Invocation& invocation, const TableFailure& failure) {
  return invocation.fail(sentences({failure.cause, failure.flag_advice}),
                         failure.of_the_system ? Exit::gave_up : Exit::bad_input);
}

}  // namespace make24::cli
