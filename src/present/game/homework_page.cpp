#include "present/game/homework_page.hpp"

#include <algorithm>

#include "play/game/calendar.hpp"
#include "play/game/sets/code.hpp"
#include "present/game/challenge.hpp"
#include "present/game/links.hpp"

namespace make24 {
namespace {

HomeworkList homework_on(const GameShelf& shelf) {
  std::vector<SavedGame> games = shelf.all("set.");
  std::ranges::stable_sort(games, std::greater{}, &SavedGame::date);
  HomeworkList list;
  for (const SavedGame& game : games) {
    const auto set = find_set(value_for("code", game.link.query).value_or(""));
    if (!set) continue;
    HomeworkRow& row = list.rows.emplace_back(HomeworkRow{game.link, verbatim(set->title)});
    if (const std::string name = value_for("name", game.link.query).value_or(""); !name.empty())
      row.title = message_in("title", "{} · {}", name, row.title);
    row.is_finished = !game.is_underway;
    row.state = message_in(
        "title", "{} · {}", print_date(game.date),
        row.is_finished ? message("Finished!")
                        : message("Hand {} of {}", game.snapshot.round_number, set->hands.size()));
  }
  return list;
}

}  // namespace

void add_homework_routes(Routes& routes, GameShelf& shelf) {
  routes.add<Nothing>("homework.list", [&](const Nothing&, const Call&) -> Reply<HomeworkList> {
    return homework_on(shelf);
  });
  routes.add<HomeworkText>(
      "homework.open", [](const HomeworkText& given, const Call&) -> Reply<HomeworkRow> {
        const auto set = find_set(given.text);
        if (set) return HomeworkRow{{"set", {{"code", code_of(*set)}}}, verbatim(set->title)};
        const auto rival = find_challenge(given.text);
        if (rival) return HomeworkRow{link_to_challenge(*rival), title_of_challenge(*rival)};
        const bool is_damaged =
            !find_codes(given.text.substr(0, max_chat_bytes), result_marker).empty();
        return std::unexpected(is_damaged ? rival.error() : set.error());
      });
  routes.add<GameLink>("homework.remove",
                       [&](const GameLink& link, const Call&) -> Reply<HomeworkList> {
                         if (link.screen == "set") shelf.remove(link);
                         return homework_on(shelf);
                       });
}

}  // namespace make24
