#pragma once

#include <functional>
#include <string>

#include "tables/source.hpp"
#include "tables/table.hpp"

namespace make24 {

/// Fills in the next row, which comes in with the table's rules and without a fault or an id.
/// False at the end.
using NextRow = std::move_only_function<bool(Row&)>;

// `start` is what was already read from the source. The source and the options must outlive the
// result.
NextRow text_rows(Source& source, std::string start, const TableOptions& options);
NextRow workbook_rows(Source& source, std::string start, const TableOptions& options);

}  // namespace make24
