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
  std::string class_text;           ///< From the class book, if the sheet is for a class.
  std::vector<std::string> pupils;  ///< Their keys, if it is only for some.
  bool prints_names = true;
  MAKE24_FIELDS(WorksheetRequest, values, title, seed, own_hands, left_out, class_text, pupils,
                prints_names)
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
  std::string task;   ///< For the class book and for homework.
  std::string key;    ///< The same whenever the name, the hands and the class are.
  std::vector<Message> notes;
  MAKE24_FIELDS(WorksheetScreen, pages, paper, name, table, hands, task, key, notes)
};

/// `worksheet.form` and `worksheet.pages`.
void add_worksheet_routes(Routes& routes);

}  // namespace make24
