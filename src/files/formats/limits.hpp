#pragma once

#include <cstddef>

namespace make24 {

inline constexpr std::size_t max_row_bytes = std::size_t{4} << 20;
/// A row that is too long is skipped, but past this length it may never end, so reading stops.
inline constexpr std::size_t max_skipped_bytes = 8 * max_row_bytes;
inline constexpr std::size_t max_columns = 16'384;
inline constexpr std::size_t max_json_depth = 64;
/// Both of a zip file and of the parts that are unpacked from it.
inline constexpr std::size_t max_workbook_bytes = std::size_t{64} << 20;
/// In one part. A node takes 64 bytes of memory, however few it takes in the file.
inline constexpr std::size_t max_workbook_nodes = 10'000'000;

}  // namespace make24
