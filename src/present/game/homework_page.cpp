#include "present/game/homework_page.hpp"

#include <algorithm>

#include "play/game/calendar.hpp"
#include "play/game/sets/code.hpp"
#include "present/game/links.hpp"

namespace make24 {
namespace {

GameLink link_to(const SetOfHands& set) { return {"set", {{"code", code_of(set)}}}; }

HomeworkRow row_for(const SetOfHands& set) {
  return {code_of(set), print_link(link_to(set)), verbatim(set.title)};
}

HomeworkList homework_on(const GameShelf& shelf) {
  std::vector<SavedGame> games = shelf.all("set.");
  std::ranges::stable_sort(games, std::greater{}, &SavedGame::date);
  HomeworkList list;
  for (const SavedGame& game : games) {
    const auto set = find_set(value_for("code", game.link.query).value_or(""));
    if (!set) continue;
    HomeworkRow& row = list.rows.emplace_back(row_for(*set));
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
  routes.add<HomeworkText>("homework.open",
                           [](const HomeworkText& given, const Call&) -> Reply<HomeworkRow> {
                             const auto set = find_set(given.text);
                             if (!set) return std::unexpected(set.error());
                             return row_for(*set);
                           });
  routes.add<HomeworkText>("homework.remove",
                           [&](const HomeworkText& given, const Call&) -> Reply<HomeworkList> {
                             if (const auto set = find_set(given.text)) shelf.remove(link_to(*set));
                             return homework_on(shelf);
                           });
}

}  // namespace make24
