#include "present/game/home_page.hpp"

#include <utility>

#include "engine/puzzle/rules.hpp"
#include "present/game/day.hpp"
#include "present/game/game_shelf.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"

namespace make24 {
namespace {

HomeTile tile_for(const ModeDescriptor& descriptor, Household& household) {
  HomeTile tile{.key = std::string(descriptor.screen),
                .title = descriptor.title,
                .note = descriptor.tile_note};
  if (descriptor.dress_tile != nullptr) descriptor.dress_tile(tile, household);
  tile.link = "#/" + tile.key;
  const bool can_carry_on = tile.key == descriptor.screen && !traits_of(descriptor.mode).is_free;
  if (can_carry_on &&
      GameShelf(household).find_underway(dated({tile.key}, household.today()).value())) {
    tile.note = message("Carry on where you were");
  }
  return tile;
}

}  // namespace

HomeScreen home_screen(Household& household) {
  const Choices own = household.choices();
  HomeScreen home{.tagline = only_adds(own.house.rules)
                                 ? message("Add and take away. Make {}!", own.house.rules.target)
                                 : message("Four cards. Four signs. Make 24!"),
                  .stars = household.history().total_stars(household.player()),
                  .days = household.history().run_of_days(household.player(), household.today())};
  for (const ModeDescriptor* descriptor : mode_descriptors()) {
    if (descriptor->has_tile) home.tiles.push_back(tile_for(*descriptor, household));
  }
  // For a beginner, the journey is the main action until its end.
  if (usual_five(own) != Five::classic && !home.tiles[1].done) {
    std::swap(home.tiles[0], home.tiles[1]);
  }
  if (home.days > 1) home.days_text = plural("{} day in a row", "{} days in a row", home.days);
  for (const Card& card : {Card{1, Suit::spades}, Card{3, Suit::hearts}, Card{12, Suit::clubs},
                           Card{8, Suit::diamonds}}) {
    home.pictures.push_back(picture_of(card, Faces::eleven_to_thirteen, look_for(own)));
  }
  return home;
}

}  // namespace make24
