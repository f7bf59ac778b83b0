#include "play/household/household_transfer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "play/household/history/transfer.hpp"

namespace make24 {
namespace {

/// A player of the file, with the name that they have here.
struct Arrival {
  Player there;
  std::string here;
  bool keeps_choices = false;
};

using Arrivals = std::vector<Arrival>;

bool is_among(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::count(names, name) > 0;
}

bool is_nobody(const PlayerHistory& theirs) {
  return theirs.player.name.empty() && theirs.rounds.empty() && theirs.matches.empty();
}

bool is_damaged(const PlayerHistory& theirs) {
  const auto& [name, key] = theirs.player;
  constexpr std::size_t longest_key = 64;
  return (!name.empty() && find_fault_in_name(name).has_value()) || !is_kept_name(key) ||
         key.contains('.') || key.size() > longest_key;
}

/// Matches the players of a file to those here. If both have played, an equal name alone is never
/// enough for a match.
class Matcher {
 public:
  Matcher(Household& household, const ImportAnswers& answers, Language language)
      : household_(household),
        answers_(answers),
        language_(language),
        names_(household.players()) {}

  /// In the order of the players.
  std::expected<Arrivals, ImportQuestion> match(const std::vector<PlayerHistory>& players) {
    std::vector<std::optional<std::string>> known;
    for (const PlayerHistory& theirs : players) {
      known.push_back(name_here(household_.history(), theirs));
      if (known.back()) taken_.push_back(*known.back());
    }
    Arrivals arrivals;
    for (std::size_t at = 0; at < players.size(); ++at) {
      const auto name = known[at] ? *known[at] : place(players[at]);
      if (!name) return std::unexpected(name.error());
      taken_.push_back(*name);
      arrivals.push_back({players[at].player, *name, has_played_alone(*name)});
    }
    return arrivals;
  }

 private:
  std::expected<std::string, ImportQuestion> place(const PlayerHistory& theirs) {
    const std::string& name = theirs.player.name;
    const bool has_results = !theirs.rounds.empty() || !theirs.matches.empty();
    std::string namesake = household_.known_as(name);
    const bool is_free = is_among(names_, namesake) && !is_among(taken_, namesake);
    if (is_free && (!has_results || !household_.history().has_played(namesake))) return namesake;

    ImportQuestion question{name, theirs.rounds.size(), {}, spare_name(name)};
    for (const std::string& here : names_) {
      const bool may_be = here == namesake || here.empty() || name.empty();
      if (has_results && may_be && !is_among(taken_, here) &&
          household_.history().has_played(here)) {
        question.candidates.push_back(here);
      }
    }
    if (question.candidates.empty()) return question.own_name;
    const auto answer = answers_.find(name);
    if (answer == answers_.end()) return std::unexpected(question);
    if (!answer->second) return question.own_name;
    if (is_among(question.candidates, *answer->second)) return *answer->second;
    return std::unexpected(question);
  }

  /// The name itself, or else one like `Mia 2`.
  std::string spare_name(const std::string& name) {
    std::string stem(name.empty() ? phrase_in("player without a name", "Player").in(language_)
                                  : name);
    std::string spare = name;
    for (int number = 2; is_among(names_, household_.known_as(spare)) || is_among(taken_, spare);
         ++number) {
      while (find_fault_in_name(fmt::format("{} {}", stem, number))) stem.pop_back();
      spare = fmt::format("{} {}", stem, number);
    }
    return spare;
  }

  /// The guided round, to which the first question leads, does not count.
  bool has_played_alone(const std::string& name) {
    return std::ranges::any_of(
        household_.history().rounds(name).value_or(std::vector<StoredRound>{}),
        [](const StoredRound& stored) { return stored.round.origin != Origin::guided; });
  }

  Household& household_;
  const ImportAnswers& answers_;
  Language language_;
  std::vector<std::string> names_;
  std::vector<std::string> taken_;
};

/// Returns who keeps other rules than the file has for them.
std::vector<std::string> import_settings(Household& household, const SettingsContent& theirs,
                                         const Arrivals& arrivals) {
  if (theirs == SettingsContent{}) return {};
  SettingsFile& file = household.settings_file();
  SettingsContent taken;
  for (const auto& [key, value] : values_of(Settings{})) {
    const auto given = theirs.shared.find(key);
    if (key != "player" && given != theirs.shared.end() && !file.content().shared.contains(key)) {
      taken.shared.insert(*given);
    }
  }
  std::vector<std::string> with_own_rules;
  for (const auto& [there, here, keeps_choices] : arrivals) {
    const Choices before = file.saved_choices(here);
    const Choices after = with_values(before, theirs.values_for(there.name)).value_or(before);
    if (!keeps_choices) taken.players[here] = values_of(after);
    if (keeps_choices && after.house != before.house) with_own_rules.push_back(here);
  }
  file.merge(taken);
  return with_own_rules;
}

/// Switches to an imported player, so that the history shows at once on a new device.
void turn_to_last_player(Household& household, const SettingsContent& theirs,
                         const Arrivals& arrivals) {
  const std::string last = with_values(Settings{}, theirs.shared).value_or(Settings{}).player;
  std::optional<std::string> next;
  for (const Arrival& arrival : arrivals) {
    if (!arrival.keeps_choices && (!next || arrival.there.name == last)) next = arrival.here;
  }
  if (next) household.switch_to(*next);
}

Imported import_settings_alone(Household& household, const SettingsContent& theirs) {
  Arrivals arrivals;
  for (const std::string& name : household.players()) {
    const auto& players = household.settings_file().content().players;
    const auto own = players.find(name);
    arrivals.push_back({{name}, name, own != players.end() && own->second.contains("target")});
  }
  Imported imported{.is_settings = true,
                    .with_own_rules = import_settings(household, theirs, arrivals)};
  if (theirs.shared.contains("player")) turn_to_last_player(household, theirs, arrivals);
  return imported;
}

/// Saved games are imported only for players who have not played here, as they may be stale.
void import_kept(Household& household, const KeptTexts& theirs, const Arrivals& arrivals,
                 Imported& counts) {
  KeptTexts ours = household.kept().all();
  const std::vector<Player> players = household.history().players();
  for (const auto& [name_there, text] : theirs) {
    std::string name = name_there.starts_with(saved_games) ? "" : name_there;
    bool is_barred = false;
    for (const auto& [there, here, keeps_choices] : arrivals) {
      const std::string prefix = saved_games_of(there.key);
      const auto own = std::ranges::find(players, here, &Player::name);
      if (!name_there.starts_with(prefix) || own == players.end()) continue;
      name = saved_games_of(own->key) + name_there.substr(prefix.size());
      is_barred = keeps_choices;
    }
    if (!is_kept_name(name) || ours[name] == text) continue;
    if (is_barred || !ours[name].empty()) {
      ++counts.refused_texts;
    } else {
      household.kept().put(name, text);
      ++counts.new_texts;
    }
  }
}

}  // namespace

std::expected<std::string, Message> export_all(Household& household) {
  SettingsFile& file = household.settings_file();
  SettingsContent all = file.content();
  for (const std::string& name : household.players()) {
    all.players[name] = values_of(file.saved_choices(name));
  }
  auto image = export_history(household.history(), settings_json(all), household.kept().all());
  if (image) return std::move(*image);
  return std::unexpected(message("The history cannot be read, so it cannot be exported."));
}

std::expected<Imported, Message> import_file(Household& household, std::string_view bytes,
                                             const ImportAnswers& answers, Language language) {
  constexpr std::size_t most_settings_bytes = 4'000'000;
  const ReadSettings alone = read_settings_json(bytes.substr(0, most_settings_bytes));
  if (alone.content && alone.is_ours) return import_settings_alone(household, *alone.content);

  auto theirs = read_export(bytes);
  if (!theirs) return std::unexpected(theirs.error());
  if (std::ranges::any_of(theirs->players, is_damaged)) {
    return std::unexpected(message("This file is damaged, or is not a make24 history."));
  }
  if (theirs->players.size() > 1) std::erase_if(theirs->players, is_nobody);
  History& history = household.history();
  const auto arrivals = Matcher(household, answers, language).match(theirs->players);
  if (!arrivals) return Imported{.question = arrivals.error()};

  const bool is_unused_device = household.player().empty() && !history.has_played("");
  int rounds = 0;
  for (std::size_t at = 0; at < arrivals->size(); ++at) {
    theirs->players[at].player.name = (*arrivals)[at].here;
    rounds += static_cast<int>(theirs->players[at].rounds.size());
  }
  const auto added = import_history(history, theirs->players);
  if (!added) {
    return std::unexpected(message("The history cannot be saved, so nothing was imported."));
  }
  const auto settings = read_settings_json(theirs->settings).content.value_or(SettingsContent{});
  Imported imported{.new_rounds = *added,
                    .known_rounds = rounds - *added,
                    .with_own_rules = import_settings(household, settings, *arrivals)};
  import_kept(household, theirs->kept, *arrivals, imported);
  if (is_unused_device) turn_to_last_player(household, settings, *arrivals);
  const bool is_left_over = is_unused_device && !household.player().empty() &&
                            std::ranges::count(*arrivals, "", &Arrival::here) == 0;
  if (is_left_over) household.remove_player("");
  return imported;
}

}  // namespace make24
