#pragma once

#include "fuzz.hpp"
#include "puzzle/rules.hpp"
#include "tables/table.hpp"

namespace make24 {

/// Reads a file as `solve` and as `mark` would. Rows come in order, and are valid or say why not.
inline void read_table(std::string_view bytes) {
  for (const bool as_a_class : {false, true}) {
    Table table = Table::of_bytes(bytes, {.with_answers = as_a_class, .with_names = as_a_class});
    std::size_t line = 1;
    while (const Row* row = table.next()) {
      require(row->line >= line);
      line = row->line;
      if (row->fault.empty()) {
        require(!find_fault(row->puzzle));
      } else {
        require_safe(row->fault);
      }
    }
    if (table.failure()) require_safe(table.failure()->cause);
  }
}

}  // namespace make24
