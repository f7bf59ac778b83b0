#pragma once

#include <cstddef>
#include <expected>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"
#include "school/marking/roster.hpp"

namespace make24 {

inline constexpr std::size_t max_class_list_bytes = 100'000;

/// Reads pasted names: one a line, with or without numbers; cells from a spreadsheet, under titles
/// if there are other columns too; or several in a line, with commas between them.
std::expected<std::vector<PupilName>, Message> read_class_list(std::string_view text);

}  // namespace make24
