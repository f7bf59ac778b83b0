#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "present/game/player/app_screen.hpp"

namespace make24 {

MAKE24_ENUM(ProgressTopic, stars, days, wins, sprint)

/// One of the large figures at the top, with a link to where the player can improve it.
struct ProgressHighlight {
  ProgressTopic topic = ProgressTopic::stars;
  std::int64_t value = 0;
  Message label;
  std::string link;
  MAKE24_FIELDS(ProgressHighlight, topic, value, label, link)
};

struct ProgressDay {
  Message label;
  Message description;  ///< For screen readers.
  bool played = false;
  bool is_today = false;
  MAKE24_FIELDS(ProgressDay, label, description, played, is_today)
};

struct ProgressBadge {
  std::string key;
  Message title;
  Message feat;
  bool earned = false;
  std::optional<double> share;  ///< Progress towards it, if it takes several steps.
  Message standing;
  MAKE24_FIELDS(ProgressBadge, key, title, feat, earned, share, standing)
};

struct ProgressWeakness {
  Message title;
  Message tip;
  Message record;
  std::string practice_link;
  std::optional<std::string> lesson_link;
  MAKE24_FIELDS(ProgressWeakness, title, tip, record, practice_link, lesson_link)
};

struct ProgressFigure {
  Message label;
  Message value;
  MAKE24_FIELDS(ProgressFigure, label, value)
};

struct ProgressBar {
  Message label;
  std::optional<double> share;  ///< Of the chart's full length. Empty where nothing was played.
  Message value;
  MAKE24_FIELDS(ProgressBar, label, share, value)
};

struct ProgressChart {
  Message title;
  Message note;
  bool is_upright = true;  ///< Otherwise its labels are long, and its bars lie beneath them.
  std::vector<ProgressBar> bars;
  MAKE24_FIELDS(ProgressChart, title, note, is_upright, bars)
};

/// "progress.show".
struct ProgressScreen {
  // For the child.
  AppPlayer player;
  RankView rank;
  Message standing;
  bool has_played = false;
  std::vector<ProgressHighlight> highlights;
  std::vector<ProgressDay> days;  ///< The last seven.
  std::vector<ProgressWeakness> weaknesses;
  Message badges_summary;
  std::vector<ProgressBadge> badges;  ///< The earned ones first.
  std::optional<ProgressChart> countdown;
  // For parents.
  std::vector<ProgressFigure> figures;
  std::vector<ProgressChart> charts;
  MAKE24_FIELDS(ProgressScreen, player, rank, standing, has_played, highlights, days, weaknesses,
                badges_summary, badges, countdown, figures, charts)
};

/// The page's figures alone, for any player. Returns nullopt if the history can't be read.
std::optional<std::vector<ProgressFigure>> figures_of(Household& household,
                                                      const std::string& player);

void add_progress_routes(Routes& routes, Household& household);

}  // namespace make24
