#pragma once

#include <cstdint>

#include "tables/layout.hpp"

namespace make24 {

/// What a format can do to its cells.
enum class Origin : std::uint8_t {
  json,       ///< Nothing: they are what a program wrote.
  delimited,  ///< Dates may have replaced them, and a stray delimiter may have split one.
  workbook,   ///< Dates may have replaced them.
};

/// Whether the record holds nothing in the layout's columns, or repeats the header.
bool is_padding(const Record& record, const Layout& layout);

/// Fills in the row or its fault. It comes in with the table's rules and without a fault.
void fill_row(const Record& record, const Layout& layout, Origin origin, Row& row);

/// Fills in only the id, which even a bad row keeps.
void fill_id(const Cell& cell, Row& row);

}  // namespace make24
