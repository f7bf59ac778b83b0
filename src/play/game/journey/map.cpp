#include "play/game/journey/map.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace make24 {
namespace {

constexpr std::array all_worlds{
    World{Land::meadow, phrase("Sunny Meadow"), phrase("Add and take away, to make 10 and 20."),
          phrase("The sheep have come to watch. Off you go!"), adding_to(10)},
    World{Land::forest, phrase("Mushroom Forest"), phrase("The times tables show the way to 24."),
          phrase("Shh! A 24 is hiding among these cards. Can you find it?"), school_rules},
    World{Land::sea, phrase("Coral Sea"), phrase("Double it, add it up, and use every card."),
          phrase("Take a deep breath, and dive for 24!"), school_rules},
    World{Land::desert, phrase("Golden Desert"), phrase("Get close first, and learn to divide."),
          phrase("There is a 24 buried in this sand. Dig it out!"), school_rules},
    World{Land::volcano, phrase("Dragon Mountain"),
          phrase("Bigger cards, and some hands that cannot be done."),
          phrase("The dragon guards this 24. Are you brave enough?"), school_rules,
          OwlSpeed::clever},
    World{Land::clouds, phrase("Cloud Castle"), phrase("Fly up to large numbers, and back."),
          phrase("The castle gate opens only for 24."), school_rules, OwlSpeed::clever},
    World{Land::space,
          phrase("Outer Space"),
          phrase("The hardest hands, fractions and all."),
          phrase("Three, two, one, lift off! Set your course for 24."),
          {.no_negatives = true},
          OwlSpeed::clever},
    World{Land::ice, phrase("Frozen Peaks"), phrase("Below zero, where red cards are negative."),
          phrase("Brr! The red cards are below zero. Mind your signs!"), signed_rules},
};

/// Each lesson stands before the first level that needs it.
constexpr auto lesson_places = std::to_array<std::pair<std::string_view, std::size_t>>({
    {"ten_pairs", 1},
    {"ten_adding", 3},
    {"ten_taking", 6},
    {"ten_twins", 10},
    {"twenty_tens", 13},
    {"twenty_taking", 17},
    {"pairs", 21},
    {"three_cards", 23},
    {"three_eights", 28},
    {"four_sixes", 32},
    {"two_twelves", 41},
    {"sums", 47},
    {"one_and_zero", 54},
    {"product_then_adjust", 61},
    {"dividing", 71},
    {"impossible", 83},
    {"two_products", 91},
    {"large_numbers", 111},
    {"fractions", 131},
    {"signed_adding", 141},
    {"signed_taking", 144},
    {"signed_one_factor", 147},
    {"signed_two_factors", 150},
    {"signed_dividing", 154},
});

}  // namespace

std::span<const World> worlds() { return all_worlds; }

std::string Stop::key() const {
  return lesson != nullptr ? std::string(lesson->key) : std::to_string(number);
}

Message Stop::title() const {
  return lesson != nullptr ? lesson->title : message("Level {}", number);
}

SetOfHands Stop::set() const {
  return {.hands = read_hands(level_rows()[number - 1].hands, world().rules).value()};
}

std::span<const Stop> stops() {
  static const std::vector<Stop> all = [] {
    std::vector<Stop> laid;
    for (std::size_t number = 1; number <= all_worlds.size() * levels_in_a_world; ++number) {
      for (const auto& [key, before] : lesson_places) {
        if (before == number) laid.push_back({find_lesson(key), number});
      }
      laid.push_back({.number = number});
    }
    return laid;
  }();
  return all;
}

const Stop* find_stop(std::string_view key) {
  const auto found = std::ranges::find(stops(), key, &Stop::key);
  return found == stops().end() ? nullptr : &*found;
}

const Stop* stop_after(const Stop& stop) {
  const auto next = std::next(std::ranges::find(stops(), stop));
  return next == stops().end() ? nullptr : &*next;
}

Stop first_level_of(const World& world) {
  return {.number = std::to_underlying(world.land) * levels_in_a_world + 1};
}

Stop gate_of(const World& world) {
  return {.number = first_level_of(world).number + levels_in_a_world - 1};
}

}  // namespace make24
