#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "make24/puzzle.hpp"
#include "text/message.hpp"

namespace make24 {

inline constexpr std::size_t max_row_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_columns = 16'384;
inline constexpr std::size_t max_json_depth = 64;
/// Both of the file and of the parts that are unpacked from it.
inline constexpr std::size_t max_workbook_bytes = std::size_t{64} << 20;

/// Columns that the user names, by title or by number from 1. An empty one is found by its title.
struct ColumnNames {
  std::string cards;  ///< Perhaps several, split by commas.
  std::string target;
  std::string answer;
  std::string name;
};

struct TableOptions {
  Rules rules;  ///< For every row; a row's own target replaces this one.
  bool with_answers = false;
  bool with_names = false;
  ColumnNames columns;
  std::string sheet;  ///< Of a workbook; needed only when several hold hands.
  /// Called when every row that has arrived was handed out, just before waiting for more. Whoever
  /// buffers results sends them now, so that a program holding a pipe open gets its answers.
  std::function<void()> before_waiting;
};

struct Row {
  std::size_t line = 0;  ///< Where the row starts, from 1.
  Message fault;         ///< Why the row can't be read. If so, only `line` and `id` mean anything.
  Puzzle puzzle;         ///< Within the limits.
  std::string answer;
  std::string name;
  std::optional<std::string> id;
  bool id_is_json = false;  ///< The id was a JSON number, list or the like, and is its JSON text.
};

/// Why a file can't be read any further.
struct TableFailure {
  Message cause;
  bool of_the_system = false;  ///< Rather than of the file.
};

/// The one reader of hands and answers: plain text, CSV, TSV, JSON, JSON Lines and xlsx, told apart
/// by content. All but xlsx stream in constant memory.
///
///     Table table(path, options);
///     while (const Row* row = table.next()) use(*row);
///     if (table.failure()) report(*table.failure());
class Table {
 public:
  /// The path `-` is standard input.
  Table(const std::string& path, TableOptions options);
  /// A file's content, which must outlive the table.
  static Table of_bytes(std::string_view bytes, TableOptions options);
  ~Table();

  /// Null at the end or after a failure. The row is overwritten by the next call.
  const Row* next();
  const std::optional<TableFailure>& failure() const;

 private:
  class Reader;
  explicit Table(std::unique_ptr<Reader> reader);

  std::unique_ptr<Reader> reader_;
};

/// `Line 7: …`.
Message at_line(std::size_t line, const Message& cause);

}  // namespace make24
