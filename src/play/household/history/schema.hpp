#pragma once

#include <optional>

namespace SQLite {
class Database;
}

namespace make24 {

/// The format that this release writes.
inline constexpr int history_format = 3;

/// The format of a history: 0 for a blank database, and nullopt for one that is no history.
std::optional<int> format_of(SQLite::Database& connection);

/// Brings a history of this format or an earlier one up to date, and marks it as ours. The caller's
/// transaction makes it happen wholly or not at all.
void migrate(SQLite::Database& connection, int format);

}  // namespace make24
