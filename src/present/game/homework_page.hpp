#pragma once

#include <string>
#include <vector>

#include "present/game/game_shelf.hpp"
#include "present/protocol/routes.hpp"

namespace make24 {

struct HomeworkRow {
  std::string code;
  std::string link;
  Message title;
  Message state;
  bool is_finished = false;
  MAKE24_FIELDS(HomeworkRow, code, link, title, state, is_finished)
};

/// "homework.list": the player's own, the latest first.
struct HomeworkList {
  std::vector<HomeworkRow> rows;
  MAKE24_FIELDS(HomeworkList, rows)
};

/// A teacher's message, or its code. "homework.open" gives its HomeworkRow, and "homework.remove"
/// the list without it.
struct HomeworkText {
  std::string text;
  MAKE24_FIELDS(HomeworkText, text)
};

void add_homework_routes(Routes& routes, GameShelf& shelf);

}  // namespace make24
