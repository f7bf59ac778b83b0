#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tables/record.hpp"

namespace make24 {

/// Splits one JSON value into the record's cells, or sets its fault. An object gives a cell for
/// each of its `keys`. Any other value gives one cell and no keys.
void split_json(std::string_view json, std::vector<std::string>& keys, Record& record);

}  // namespace make24
