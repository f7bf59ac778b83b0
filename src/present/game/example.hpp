#pragma once

#include <vector>

#include "play/game/lessons/lesson.hpp"
#include "present/game/game_screen.hpp"
#include "present/table/table.hpp"

namespace make24 {

/// The lesson's worked example, played out by merging: the deal, each step, and the closing words.
std::vector<ExampleFrame> example_frames(const Lesson& lesson, CardLook look);

}  // namespace make24
