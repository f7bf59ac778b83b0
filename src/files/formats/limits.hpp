#pragma once

#include <cstddef>

namespace make24 {

inline constexpr std::size_t max_row_bytes = std::size_t{4} << 20;
/// A row that is too long is skipped, but past this length it may never end, so reading stops.
inline constexpr std::size_t max_skipped_bytes = 8 * max_row_bytes;
inline constexpr std::size_t max_columns = 16'384;
inline constexpr std::size_t max_json_depth = 64;
/// Limits both a zip file's size and the total size of the parts unpacked from it.
inline constexpr std::size_t max_workbook_bytes = std::size_t{64} << 20;
/// The limit on XML nodes in one part. Each takes 64 bytes of memory, however short its text.
inline constexpr std::size_t max_workbook_nodes = 10'000'000;

}  // namespace make24
