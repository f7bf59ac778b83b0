#include "present/tools/tools.hpp"

#include <clocale>

#include "exchange.hpp"

namespace make24 {

MAKE24_EXPORT(answer) void answer_tools() {
  static const Routes routes = [] {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // Without this, iconv silently garbles Chinese.
    return tool_routes();
  }();
  answer_input(routes);
}

}  // namespace make24
