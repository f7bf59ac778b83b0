#pragma once

#include <string>
#include <vector>

#include "present/protocol/routes.hpp"
#include "present/tools/worksheet/worksheet_form.hpp"

namespace make24 {

struct WorksheetFormRequest {
  std::vector<FormValue> values;
  MAKE24_FIELDS(WorksheetFormRequest, values)
};

/// The form's values, and what is typed beside it. A list has a hand a line, or is a pasted table.
struct WorksheetRequest {
  std::vector<FormValue> values;
  std::string title;
  std::string seed;
  std::string own_hands;
  std::string left_out;
  MAKE24_FIELDS(WorksheetRequest, values, title, seed, own_hands, left_out)
};

struct WorksheetPicture {
  std::string svg;
  bool is_key = false;
  MAKE24_FIELDS(WorksheetPicture, svg, is_key)
};

struct WorksheetScreen {
  std::vector<WorksheetPicture> pages;
  std::string paper;  ///< As CSS names it.
  std::string name;   ///< For the files that are saved.
  Bytes table;        ///< The xlsx file to fill in.
  std::string hands;  ///< As a list, for leaving them out of a later sheet.
  std::vector<std::vector<std::string>> versions;  ///< The hands of each, with their targets.
  std::string key;  ///< The same whenever the name and the hands are.
  std::vector<Message> notes;
  MAKE24_FIELDS(WorksheetScreen, pages, paper, name, table, hands, versions, key, notes)
};

/// `worksheet.form` and `worksheet.pages`.
void add_worksheet_routes(Routes& routes);

}  // namespace make24
