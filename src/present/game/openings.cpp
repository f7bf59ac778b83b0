#include "present/game/openings.hpp"

#include <string>
#include <utility>
#include <vector>

#include "engine/dealing/tiles.hpp"
#include "play/game/lessons/lesson.hpp"
#include "present/game/example.hpp"
#include "present/game/links.hpp"

namespace make24 {
namespace {

FormField question(std::string key, Message label, std::string value,
                   std::vector<FormChoice> options) {
  return {std::move(key), FormControl::choice, std::move(label), std::move(value),
          std::move(options)};
}

GameOpening daily_opening(Household& household) {
  return {.text = message("Five hands a day, the same for everyone."),
          .fields = {question(
              "five", message("Which five?"),
              prefers_junior(household.choices()) ? "junior" : "classic",
              {{"junior", message("The easier five")}, {"classic", message("The classic five")}})}};
}

GameOpening duel_opening(Household& household) {
  const auto name = [](std::string key, Message label, std::string value) {
    return FormField{.key = std::move(key),
                     .control = FormControl::text,
                     .label = std::move(label),
                     .value = std::move(value),
                     .highest = most_name_characters};
  };
  return {.text = message("Press your button when you see a way. Five points win."),
          .fields = {name("first", message("Player 1"), household.player()),
                     name("second", message("Player 2"), ""),
                     question("head_start", message("Who gets a head start?"), "none",
                              {{"none", message("Nobody")},
                               {"0", message("Player 1")},
                               {"1", message("Player 2")}})}};
}

GameOpening countdown_opening() {
  std::vector<FormChoice> counts;
  for (std::size_t large = 0; large <= most_large_tiles; ++large) {
    counts.push_back({std::to_string(large), verbatim(std::to_string(large))});
  }
  return {.text = message("Six tiles and a big target. Coming close scores too."),
          .fields = {question("large", message("How many large tiles?"), "1", std::move(counts)),
                     question("clock", message("Clock"), "60",
                              {{"0", message("No clock")},
                               {"30", message("{} s", 30)},
                               {"60", message("{} s", 60)}}),
                     {.key = "daily", .label = message("Play today's tiles"), .value = "0"}}};
}

}  // namespace

std::optional<GameOpening> opening_of(const GameLink& link, Household& household) {
  const auto mode = mode_of(link.screen);
  std::optional<GameOpening> opening;
  if (mode == Mode::daily) opening = daily_opening(household);
  if (mode == Mode::duel) opening = duel_opening(household);
  if (mode == Mode::countdown) opening = countdown_opening();
  if (opening) {
    std::erase_if(opening->fields, [&](const FormField& field) {
      const bool is_moot = field.key == "large" && value_for("daily", link.query) == "1";
      return is_moot || value_for(field.key, link.query).has_value();
    });
    opening->begin = message("Start");
    return opening->fields.empty() ? std::nullopt : opening;
  }

  const Lesson* lesson = find_lesson(value_for("key", link.query).value_or(""));
  if (mode != Mode::lesson || lesson == nullptr || lesson->is_first_round()) return std::nullopt;
  return GameOpening{.text = lesson->introduction,
                     .example = example_frames(*lesson),
                     .begin = message("My turn")};
}

}  // namespace make24
