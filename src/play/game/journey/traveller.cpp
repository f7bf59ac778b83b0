#include "play/game/journey/traveller.hpp"

#include <algorithm>

#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

int stars_of(const Stop& stop, const StarsByStop& stars) {
  const auto found = stars.find(stop.key());
  return found == stars.end() ? 0 : std::min(found->second, most_stars);
}

Stop level_before(const Stop& level) { return {.number = level.number - 1}; }

Land first_land_for(const Rules& own) {
  if (has_negative_suits(own)) return Land::ice;
  return only_adds(own) ? Land::meadow : Land::forest;
}

}  // namespace

Traveller::Traveller(StarsByStop stars, const Rules& own)
    : stars_(std::move(stars)), present_(std::to_underlying(first_land_for(own))) {
  for (const World& world : worlds()) {
    const Stop gate = gate_of(world);
    const int needed = stars_at(level_before(gate)) > 0 ? 1 : 2;
    if (stars_at(gate) >= needed)
      present_ = std::max<std::size_t>(present_, std::to_underlying(world.land) + 1U);
  }
}

int Traveller::stars() const { return total_of(stars_); }

int Traveller::stars_at(const Stop& stop) const { return stars_of(stop, stars_); }

int Traveller::stars_in(const World& world) const {
  int sum = 0;
  for (const Stop& stop : stops()) sum += &stop.world() == &world ? stars_at(stop) : 0;
  return sum;
}

bool Traveller::has_passed(const World& world) const {
  return std::to_underlying(world.land) < present_;
}

bool Traveller::has_reached(const World& world) const {
  return std::to_underlying(world.land) <= present_;
}

bool Traveller::is_open(const Stop& stop) const {
  const World& world = stop.world();
  if (stop.lesson != nullptr || stop == gate_of(world) || stars_at(stop) > 0) return true;
  if (stop == first_level_of(world)) return has_reached(world);
  return has_passed(world) || stars_at(level_before(stop)) > 0;
}

const Stop* Traveller::next() const {
  const auto found = std::ranges::find_if(stops(), [&](const Stop& stop) {
    // A lesson is left behind once the level after it has a star.
    return !has_passed(stop.world()) && stars_at(stop) == 0 &&
           stars_at({.number = stop.number}) == 0;
  });
  return found == stops().end() ? nullptr : &*found;
}

int total_of(const StarsByStop& stars) {
  int sum = 0;
  for (const Stop& stop : stops()) sum += stars_of(stop, stars);
  return sum;
}

int most_stars_in(const World& world) {
  return most_stars * static_cast<int>(std::ranges::count(
                          stops(), world.land, [](const Stop& stop) { return stop.world().land; }));
}

}  // namespace make24
