#pragma once

#include <cstddef>
#include <expected>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/household/household.hpp"

namespace make24 {

/// Every player's results and choices, and all kept work, as one file, which is itself a history.
std::expected<std::string, Message> export_all(Household& household);

/// A player in the file who may be one of those here, or may be another child.
struct ImportQuestion {
  std::string name;
  std::size_t rounds = 0;
  std::vector<std::string> candidates;
  std::string own_name;  ///< Their name here if they are none of the candidates.
};

/// Maps a name in the file to a player here, or to nullopt for a different person.
using ImportAnswers = std::map<std::string, std::optional<std::string>>;

struct Imported {
  std::optional<ImportQuestion> question;  ///< Nothing has been imported until it is answered.
  int new_rounds = 0;
  int known_rounds = 0;
  int new_texts = 0;                        ///< Of kept work.
  int refused_texts = 0;                    ///< Not imported, since they clash with what is here.
  bool is_settings = false;                 ///< The file held settings alone.
  std::vector<std::string> with_own_rules;  ///< Players whose rules here differ from the file's.
};

/// Takes an export, a `history.db` or a `settings.json` of any format. Nothing here is lost:
/// results are added unless they are here already, and what has been chosen or kept here stays.
std::expected<Imported, Message> import_file(Household& household, std::string_view bytes,
                                             const ImportAnswers& answers = {},
                                             Language language = Language::english);

}  // namespace make24
