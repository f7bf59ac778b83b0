#include "present/game/player/player_routes.hpp"

#include "present/game/player/app_screen.hpp"
#include "present/game/player/kept_routes.hpp"
#include "present/game/player/players_page.hpp"
#include "present/game/player/prizes_page.hpp"
#include "present/game/player/progress_page.hpp"
#include "present/game/player/settings_page.hpp"

namespace make24 {

void add_player_routes(Routes& routes, Household& household) {
  add_app_routes(routes, household);
  add_settings_routes(routes, household);
  add_players_routes(routes, household);
  add_progress_routes(routes, household);
  routes.add<Nothing>("prizes.show", [&](const Nothing&, const Call&) -> Reply<PrizesScreen> {
    return prizes_screen(household);
  });
  add_kept_routes(routes, household.kept());
  routes.keep_with({.catch_up = [&] { household.catch_up(); },
                    .take_warnings = [&] { return household.take_warnings(); },
                    .is_saved = [&] { return household.is_saved(); }});
}

}  // namespace make24
