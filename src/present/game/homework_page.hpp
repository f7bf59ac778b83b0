#pragma once

#include <string>
#include <vector>

#include "present/game/game_shelf.hpp"
#include "present/protocol/routes.hpp"

namespace make24 {

struct HomeworkRow {
  GameLink link;
  Message title;
  Message state;
  bool is_finished = false;
  MAKE24_FIELDS(HomeworkRow, link, title, state, is_finished)
};

/// "homework.list": the player's own, the latest first.
struct HomeworkList {
  std::vector<HomeworkRow> rows;
  MAKE24_FIELDS(HomeworkList, rows)
};

// "homework.remove" takes the link of a row, and gives the list without it.

/// "homework.open" takes a teacher's message or a friend's challenge, and gives its HomeworkRow.
struct HomeworkText {
  std::string text;
  MAKE24_FIELDS(HomeworkText, text)
};

void add_homework_routes(Routes& routes, GameShelf& shelf);

}  // namespace make24
