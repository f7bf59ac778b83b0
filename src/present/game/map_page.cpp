#include "present/game/map_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "present/game/links.hpp"
#include "present/game/player/prizes_page.hpp"

namespace make24 {
namespace {

static_assert(std::to_underlying(StopKind::gate) == std::to_underlying(Goal::Kind::gate));

std::string sample_of(const Lesson& lesson) {
  if (!lesson.example.solution) return "?";
  const StepTile last = step_tile(lesson.example.steps.back().step);
  return fmt::format("{} {} {}", last.left, last.sign, last.right);
}

MapStop map_stop(const Stop& stop, const Traveller& traveller) {
  const bool is_lesson = stop.lesson != nullptr;
  MapStop shown{.kind = is_lesson ? StopKind::lesson : static_cast<StopKind>(stop.goal().kind),
                .link = link_to(stop),
                .face = is_lesson ? sample_of(*stop.lesson) : stop.key(),
                .title = is_lesson ? stop.title() : stop.goal().label(),
                .stars = traveller.stars_at(stop),
                .is_open = traveller.is_open(stop)};
  const Message name = is_lesson ? message("Lesson: {}", shown.title)
                       : shown.title.empty()
                           ? stop.title()
                           : message_in("title", "{} · {}", stop.title(), shown.title);
  shown.label = shown.is_open ? message("{}. Stars: {} of {}.", name, shown.stars, most_stars)
                              : message("{}. Not open yet.", name);
  return shown;
}

}  // namespace

Traveller traveller_in(Household& household) {
  return {household.history().stars(household.player()), household.choices().house.rules};
}

MapScreen map_screen(const MapRequest& request, Household& household) {
  const Traveller traveller = traveller_in(household);
  const Stop* next = traveller.next();
  const Land present = (next != nullptr ? *next : stops().back()).world().land;
  const std::size_t at = std::to_underlying(land_names.find(request.world).value_or(present));
  const World& world = worlds()[at];
  MapScreen map{
      .rank = rank_view(traveller.stars()),
      .motto = world.motto,
      .stars = message("{} of {} stars", traveller.stars_in(world), most_stars_in(world))};
  for (const World& one : worlds()) {
    map.worlds.push_back({one.land, link_to(one), one.title, traveller.has_reached(one)});
  }
  map.world = map.worlds[at];
  if (!traveller.has_passed(world)) {
    map.test = {message("Too easy? Take the test"), link_to(gate_of(world))};
  }
  for (const Stop& stop : stops()) {
    if (&stop.world() != &world) continue;
    map.stops.push_back(map_stop(stop, traveller));
    map.stops.back().is_next = &stop == next;
  }
  return map;
}

}  // namespace make24
