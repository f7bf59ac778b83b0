#pragma once

#include <string>
#include <vector>

#include "play/household/kept.hpp"
#include "present/protocol/routes.hpp"
#include "present/protocol/rules_form.hpp"

namespace make24 {

/// "kept.show".
struct KeptQuery {
  std::string prefix;
  MAKE24_FIELDS(KeptQuery, prefix)
};

struct KeptScreen {
  std::vector<FormValue> texts;
  MAKE24_FIELDS(KeptScreen, texts)
};

/// "kept.put". An empty text removes.
struct KeptText {
  std::string name;
  std::string text;
  bool only_if_new = false;
  MAKE24_FIELDS(KeptText, name, text, only_if_new)
};

/// For the teachers' pages, whose own routes keep nothing.
void add_kept_routes(Routes& routes, Kept& kept);

}  // namespace make24
