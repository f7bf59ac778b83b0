#pragma once

#include <optional>
#include <vector>

#include "present/game/player/progress_page.hpp"

namespace make24 {

std::vector<ProgressFigure> progress_figures(const Progress& progress, double rating);
/// Those that have something to show.
std::vector<ProgressChart> progress_charts(const Progress& progress);
std::optional<ProgressChart> countdown_chart(const CountdownResults& results);

}  // namespace make24
