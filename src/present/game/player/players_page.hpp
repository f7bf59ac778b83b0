#pragma once

#include <optional>
#include <string>
#include <vector>

#include "present/game/player/app_screen.hpp"

namespace make24 {

/// "players.choose" and "players.remove". The name is used only for a player with no key yet.
struct PlayersWho {
  std::string key;
  std::string name;
  MAKE24_FIELDS(PlayersWho, key, name)
};

struct PlayersFace {
  Portrait face = Portrait::fox;
  Message label;
  MAKE24_FIELDS(PlayersFace, face, label)
};

struct PlayersEntry {
  PlayersWho who;
  AppPlayer player;
  bool is_current = false;
  Message rules;
  std::int64_t stars = 0;
  std::vector<PlayersFace> faces;  ///< Those that they may choose.
  Message removal_question;
  MAKE24_FIELDS(PlayersEntry, who, player, is_current, rules, stars, faces, removal_question)
};

/// The reply to every "players.*" but the export and the import.
struct PlayersScreen {
  std::vector<PlayersEntry> players;
  std::vector<PlayersFace> faces;       ///< For a new player.
  Portrait spare_face = Portrait::fox;  ///< To offer a new player.
  Message removal_warning;
  std::size_t most_imported_bytes = 0;
  Message too_large;
  MAKE24_FIELDS(PlayersScreen, players, faces, spare_face, removal_warning, most_imported_bytes,
                too_large)
};

/// "players.save" changes the player `who`, or else adds one and makes them current.
struct PlayersEdit {
  std::optional<PlayersWho> who;
  std::string name;
  std::optional<Portrait> face;
  MAKE24_FIELDS(PlayersEdit, who, name, face)
};

/// Who a player of an imported file is here.
struct PlayersMatch {
  std::string there;
  std::optional<std::string> here;  ///< Empty for a different person.
  MAKE24_FIELDS(PlayersMatch, there, here)
};

/// "players.import". It is sent again with one more match after each question.
struct PlayersImport {
  Bytes file;
  std::vector<PlayersMatch> matches;
  MAKE24_FIELDS(PlayersImport, file, matches)
};

struct ImportOption {
  PlayersMatch match;
  Message label;
  MAKE24_FIELDS(ImportOption, match, label)
};

struct ImportScreen {
  Message text;  ///< What has been imported or, with options, the question that comes first.
  std::vector<ImportOption> options;
  MAKE24_FIELDS(ImportScreen, text, options)
};

/// The reply to "players.export" and "progress.csv".
struct HistoryFile {
  std::string name;
  std::string type;
  Bytes content;
  MAKE24_FIELDS(HistoryFile, name, type, content)
};

void add_players_routes(Routes& routes, Household& household);

}  // namespace make24
