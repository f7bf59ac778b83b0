#include "present/game/player/players_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "play/game/calendar.hpp"
#include "play/household/history/transfer.hpp"
#include "play/household/household_transfer.hpp"
#include "present/game/player/prizes_page.hpp"
#include "present/game/player/settings_page.hpp"

namespace make24 {
namespace {

std::vector<PlayersFace> faces_for(int stars) {
  std::vector<PlayersFace> faces;
  for (const Prize& prize : prizes()) {
    if (prize.kind != PrizeKind::face || prize.stars > stars) continue;
    faces.push_back({*portrait_names.find(prize.key), prize.title});
  }
  return faces;
}

PlayersScreen players_screen(Household& household) {
  PlayersScreen screen{
      .faces = faces_for(0),
      .spare_face = household.spare_face(),
      .removal_warning = message("All their stars and results go too. This cannot be undone."),
      .most_imported_bytes = most_imported_bytes,
      .too_large = too_large_to_import()};
  const std::vector<Player> stored = household.history().players();
  for (const std::string& name : household.players()) {
    const auto own = std::ranges::find(stored, name, &Player::name);
    const AppPlayer player = app_player(household, name);
    const int stars = household.history().total_stars(name);
    screen.players.push_back({.who = {own == stored.end() ? "" : own->key, name},
                              .player = player,
                              .is_current = name == household.player(),
                              .rules = house_rules_label(household.choices_of(name).house),
                              .stars = stars,
                              .faces = faces_for(stars),
                              .removal_question = message("Remove {}?", player.label)});
  }
  return screen;
}

/// The name that the player has now, which another tab may have changed.
Reply<std::string> name_of(Household& household, const PlayersWho& who) {
  for (const Player& stored : household.history().players()) {
    if (stored.key == who.key) return stored.name;
  }
  if (who.key.empty() && std::ranges::count(household.players(), who.name) > 0) return who.name;
  return std::unexpected(message("There is no player “{}”.", excerpt(who.name)));
}

std::optional<Message> choose_player(Household& household, const PlayersWho& who) {
  const auto name = name_of(household, who);
  if (!name) return name.error();
  household.switch_to(*name);
  return std::nullopt;
}

std::optional<Message> remove_player(Household& household, const PlayersWho& who) {
  const auto name = name_of(household, who);
  return name ? household.remove_player(*name) : name.error();
}

std::optional<Message> save_player(Household& household, const PlayersEdit& edit) {
  const auto was = edit.who ? name_of(household, *edit.who) : "";
  if (!was) return was.error();
  if (edit.face && (!edit.who || edit.face != household.choices_of(*was).face)) {
    const int stars = edit.who ? household.history().total_stars(*was) : 0;
    if (auto fault = why_not_had(PrizeKind::face, portrait_names.of(*edit.face), stars))
      return fault;
  }
  if (!edit.who) return household.add_player(edit.name, edit.face);
  // If the name was not edited, keep the current one, even if that is blank.
  const std::string name = trim(edit.name) == edit.who->name ? *was : std::string(trim(edit.name));
  if (name != *was) {
    if (auto fault = household.rename_player(*was, name)) return fault;
  }
  Choices own = household.choices_of(name);
  own.face = edit.face.value_or(own.face);
  household.change(name, own);
  return std::nullopt;
}

ImportScreen asking(const ImportQuestion& question) {
  ImportScreen screen{plural("The file has {0} round by “{1}”. Who is that?",
                             "The file has {0} rounds by “{1}”. Who is that?", question.rounds,
                             player_label(question.name))};
  screen.options.push_back(
      {{question.name}, message("Someone else: add “{}”", player_label(question.own_name))});
  for (const std::string& here : question.candidates) {
    screen.options.push_back(
        {{question.name, here}, message("The same child as “{}” here", player_label(here))});
  }
  return screen;
}

Message outcome_of(const Imported& imported) {
  Message said;
  const auto say = [&](bool applies, const Message& text) {
    if (applies) said = sentences({said, text});
  };
  say(imported.is_settings, message("The settings have been imported."));
  say(imported.new_rounds > 0,
      plural("{} round has been added.", "{} rounds have been added.", imported.new_rounds));
  say(imported.new_texts > 0, message("Saved work has been added."));
  say(said.empty(), imported.known_rounds > 0 ? message("Nothing is new.")
                                              : message("The file holds no rounds."));
  say(imported.known_rounds > 0,
      plural("{} round was here already.", "{} rounds were here already.", imported.known_rounds));
  say(imported.refused_texts > 0, message("Some saved games, forms or parts of the class book were "
                                          "left out, since this device has its own."));
  for (const std::string& name : imported.with_own_rules) {
    say(true, message("{} keeps the rules that were chosen on this device.", player_label(name)));
  }
  return said;
}

Reply<ImportScreen> import_screen(Household& household, const PlayersImport& request,
                                  Language language) {
  ImportAnswers answers;
  for (const auto& [there, here] : request.matches) answers[there] = here;
  const auto imported = import_file(household, request.file.content, answers, language);
  if (!imported) return std::unexpected(imported.error());
  return imported->question ? asking(*imported->question) : ImportScreen{outcome_of(*imported)};
}

template <class Request>
void add_change(Routes& routes, std::string_view name, Household& household,
                std::optional<Message> (*change)(Household&, const Request&)) {
  routes.add<Request>(
      name, [&household, change](const Request& request, const Call&) -> Reply<PlayersScreen> {
        if (auto fault = change(household, request)) return std::unexpected(std::move(*fault));
        return players_screen(household);
      });
}

}  // namespace

void add_players_routes(Routes& routes, Household& household) {
  routes.add<Nothing>("players.show", [&](const Nothing&, const Call&) -> Reply<PlayersScreen> {
    return players_screen(household);
  });
  add_change(routes, "players.choose", household, choose_player);
  add_change(routes, "players.remove", household, remove_player);
  add_change(routes, "players.save", household, save_player);
  routes.add<Nothing>("players.export", [&](const Nothing&, const Call&) -> Reply<HistoryFile> {
    auto image = export_all(household);
    if (!image) return std::unexpected(image.error());
    return HistoryFile{fmt::format("make24-{}.db", print_date(household.today())),
                       "application/vnd.sqlite3",
                       {std::move(*image)}};
  });
  routes.add<PlayersImport>("players.import", [&](const PlayersImport& request, const Call& call) {
    return import_screen(household, request, call.language);
  });
}

}  // namespace make24
