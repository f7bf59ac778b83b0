#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "cli/interrupt.hpp"
#include "cli/invocation.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "files/rows/rows.hpp"

namespace make24::cli {

inline constexpr Option join_option{
    .name = "--join", .help = phrase("Read a list of texts as one answer's lines, not as samples")};

/// The rules and columns that the user asked for. Output is flushed before input is waited for.
TableOptions table_options(const Invocation& invocation);

/// The rows of `--file`, for a command that prints a result for each:
///
///     Interrupt interrupt(invocation);
///     Rows rows(invocation, table_options(invocation), &interrupt);
///     while (const Row* row = rows.next()) { … append_bad_row or a result … }
///     return rows.finish();
class Rows {
 public:
  Rows(const Invocation& invocation, TableOptions options, Interrupt* interrupt = nullptr);

  /// Null at the end, and after Ctrl-C. Bad rows come too, and are counted.
  const Row* next();
  /// Reports what could not be read, and Ctrl-C. Returns the exit code for that, or `otherwise`.
  Exit finish(Exit otherwise = Exit::yes) const;

 private:
  const Invocation& invocation_;
  Interrupt* interrupt_;
  RowReader table_;
  std::size_t bad_rows_ = 0;
  Message first_fault_;
};

/// Appends what stands in a bad row's place. In CSV the error is the last of `csv_columns` cells.
/// Any thread may call this.
void append_bad_row(const Invocation& invocation, const Row& row, std::string& out,
                    std::size_t csv_columns = 1);

/// Adds the row's id, if it has one, exactly as it came.
JsonLine& add_id(JsonLine& line, const Row& row);

/// Reports the first of some bad rows, and returns the exit code.
Exit report_bad_rows(const Invocation& invocation, const Message& first, std::size_t count);

/// Reports why a file could not be read, and returns the exit code.
Exit report(const Invocation& invocation, const TableFailure& failure);

}  // namespace make24::cli
