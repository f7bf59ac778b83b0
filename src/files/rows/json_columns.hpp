#pragma once

#include <deque>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "files/formats/record.hpp"
#include "files/rows/options.hpp"
#include "files/rows/titles.hpp"

namespace make24 {

/// Lays a JSON row out as columns. A title is found at any depth, and the shallowest counts.
class JsonColumns {
 public:
  explicit JsonColumns(const TableOptions& options) : options_(options) {}

  /// Fills in the record's cells. Anything but an object gives one cell and no titles.
  void lay_out(Record& record);

  // The titles of the last record.
  const std::vector<std::string>& titles() const { return titles_; }
  const std::vector<std::string>& paths() const { return paths_; }
  /// The path of the record's first list of objects, to suggest for `--rows`.
  const std::string& list() const { return list_; }

 private:
  struct Level {
    const JsonValue* object;
    std::string path;  ///< With a dot at its end.
  };

  const Title& title_of(const std::string& key);
  void walk(const JsonValue& row, bool into_lists, std::vector<Cell>& cells);
  bool is_hidden(const JsonValue& member, const Title& title, std::size_t shallower,
                 const std::vector<Cell>& cells);
  void add(const JsonValue& value, std::string_view title, std::string_view parent,
           std::vector<Cell>& cells);
  /// The parsed object if the value is a string that holds a JSON object, else the value itself.
  const JsonValue* opened(const JsonValue* value);
  const JsonValue& gathered(const JsonValue& list);
  const JsonValue* at_path(const JsonValue& value, std::span<const std::string> steps);

  const TableOptions& options_;
  std::unordered_map<std::string, Title> known_;
  std::deque<JsonValue> made_;  // Values built for the current record.
  std::vector<Level> levels_;
  std::vector<std::string> titles_;
  std::vector<std::string> paths_;
  std::string list_;
};

}  // namespace make24
