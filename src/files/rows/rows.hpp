#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "files/rows/plan.hpp"
#include "files/rows/table.hpp"

namespace make24 {

struct Row {
  std::size_t line = 0;  ///< Where the row starts, from 1.
  Message fault;         ///< Why the row can't be read. If so, only `line` and `id` mean anything.
  Puzzle puzzle;         ///< Within the limits.
  std::string answer;
  std::optional<std::string> id;
  bool id_is_json = false;  ///< The id was a JSON number, list or the like, and is its JSON text.
  std::vector<std::string> samples;  ///< In place of `answer`, if the row holds a list of them.

  /// The samples, or else the one answer.
  std::span<const std::string> answers() const {
    return samples.empty() ? std::span(&answer, 1) : std::span(samples);
  }
};

/// A table's hands and answers, a row at a time. All formats but zip files stream in constant
/// memory.
///
///     RowReader rows(stream_of(bytes), options);
///     while (const Row* row = rows.next()) use(*row);
///     if (rows.failure()) report(*rows.failure());
class RowReader {
 public:
  RowReader(std::unique_ptr<ByteStream> stream, TableOptions options)
      : table_(std::move(stream), std::move(options)) {}

  /// Null at the end or after a failure. The row is overwritten by the next call.
  const Row* next();
  const std::optional<TableFailure>& failure() const { return table_.failure(); }

 private:
  void follow(const Header& header);
  bool is_padding(const Record& record) const;
  Message read(const Record& record);

  Table table_;
  Plan plan_;
  Row row_;
};

/// Reads a row's own cards and target into `hand`, which comes in with the table's rules. Returns
/// the fault, if any. Fails the whole table if the row suggests that a target column was missed.
Message read_own_hand(const Record& record, const ColumnList& cards, const Plan& plan, Table& table,
                      Puzzle& hand);

/// Leaves the target as it is if the plan has no column for it, or the cell is blank.
Message read_own_target(const Record& record, const Plan& plan, Rules& rules);

/// A fault if the row has more cells than the header: an unquoted delimiter has shifted them.
Message find_overflow(const Record& record, const Plan& plan);

}  // namespace make24
