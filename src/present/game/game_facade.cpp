#include "present/game/game_facade.hpp"

#include <utility>

#include "present/game/calendar_page.hpp"
#include "present/game/home_page.hpp"
#include "present/game/homework_page.hpp"
#include "present/game/how_to_play.hpp"
#include "present/game/map_page.hpp"
#include "present/game/player/player_routes.hpp"

namespace make24 {
namespace {

void add_game_routes(Routes& routes, GamePage& page, GameShelf& shelf) {
  const auto add = [&]<class Request>(std::string_view name,
                                      Reply<GameScreen> (GamePage::*handle)(const Request&)) {
    routes.add<Request>(name, [&page, handle](const Request& request, const Call&) {
      return (page.*handle)(request);
    });
  };
  add("game.start", &GamePage::start);
  add("game.begin", &GamePage::begin);
  add("game.choose", &GamePage::choose);
  add("game.sign", &GamePage::sign);
  add("game.move", &GamePage::move);
  add("game.set_cards", &GamePage::set_cards);
  for (const auto& [name, handle] : {std::pair{"game.enter", &GamePage::enter},
                                     {"game.tick", &GamePage::tick},
                                     {"game.again", &GamePage::again},
                                     {"game.restart", &GamePage::restart}}) {
    routes.add<Nothing>(
        name, [&page, run = handle](const Nothing&, const Call&) { return (page.*run)(); });
  }
  routes.add<GameExplain>("game.explain", [&page](const GameExplain& request, const Call&) {
    return page.explain(request);
  });
  routes.add<Nothing>("game.solutions", [&page](const Nothing&, const Call& call) {
    return page.solutions(call.budget);
  });
  routes.add<GameChallenge>("game.challenge", [&page](const GameChallenge& request, const Call&) {
    return page.challenge(request);
  });
  routes.add<GameLeave>("game.leave",
                        [&page](const GameLeave& request, const Call&) -> Reply<Nothing> {
                          page.leave(request);
                          return {};
                        });
  routes.add<GameAdopt>("game.adopt",
                        [&shelf](const GameAdopt& request, const Call&) -> Reply<Nothing> {
                          shelf.adopt(request.saved);
                          return {};
                        });
}

}  // namespace

GameFacade::GameFacade(Environment environment)
    : household_(std::move(environment)),
      shelf_(household_),
      game_(household_, most_cards_on_screen, &shelf_) {
  add_player_routes(routes_, household_);
  add_game_routes(routes_, game_, shelf_);
  add_homework_routes(routes_, shelf_);
  routes_.add<Nothing>("home.show", [this](const Nothing&, const Call&) -> Reply<HomeScreen> {
    return home_screen(household_);
  });
  routes_.add<MapRequest>("learn.map",
                          [this](const MapRequest& request, const Call&) -> Reply<MapScreen> {
                            return map_screen(request, household_);
                          });
  routes_.add<CalendarRequest>(
      "daily.calendar",
      [this](const CalendarRequest& request, const Call&) -> Reply<CalendarScreen> {
        return calendar_screen(request, household_);
      });
  routes_.add<GameLink>("learn.how",
                        [this](const GameLink& link, const Call&) -> Reply<HowToScreen> {
                          return how_to_screen(link, household_.choices());
                        });
}

}  // namespace make24
