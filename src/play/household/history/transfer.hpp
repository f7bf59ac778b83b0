#pragma once

#include <cstddef>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/household/history/history.hpp"

// Taking a history to another device. An export is a history like any other, with two more tables
// for the settings' text and the kept texts.

namespace make24 {

inline constexpr std::size_t most_imported_bytes = 100'000'000;
inline constexpr std::size_t most_imported_players = 1000;

Message too_large_to_import();

/// Includes the results that could not be saved yet. If the history can't be read, it has
/// only those, and without any it is nullopt.
std::optional<std::string> export_history(History& history, std::string_view settings,
                                          const KeptTexts& kept);

struct ExportedHistory {
  std::vector<PlayerHistory> players;
  std::string settings;  ///< Empty in a bare history.
  KeptTexts kept;
};

/// Reads an export or a history, of this format or an earlier one.
std::expected<ExportedHistory, Message> read_export(std::string_view bytes);

/// The name of the local player who is certainly the same one: by key, or by a shared round.
std::optional<std::string> name_here(History& history, const PlayerHistory& theirs);

/// Adds the results that are not there yet, each at its place in time, wholly or not at all. A
/// player is found by key, or else by name. Returns how many rounds were new.
std::optional<int> import_history(History& history, std::span<const PlayerHistory> players);

}  // namespace make24
