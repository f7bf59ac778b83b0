#pragma once

#include <vector>

#include "play/household/settings.hpp"
#include "present/game/game_screen.hpp"

namespace make24 {

struct HowToSection {
  Message title;
  Message text;
  MAKE24_FIELDS(HowToSection, title, text)
};

/// "learn.how" takes a GameLink, of which only `screen` counts: it adds that mode's own rules.
struct HowToScreen {
  Message goal;
  std::vector<ExampleFrame> example;
  std::vector<HowToSection> sections;
  LinkOffer first_round;
  MAKE24_FIELDS(HowToScreen, goal, example, sections, first_round)
};

HowToScreen how_to_screen(const GameLink& link, const Choices& own);

}  // namespace make24
