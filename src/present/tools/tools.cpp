#include "present/tools/tools.hpp"

#include "present/tools/book/book_page.hpp"
#include "present/tools/contest/projector.hpp"
#include "present/tools/knockout/knockout_page.hpp"
#include "present/tools/marking/marking_page.hpp"
#include "present/tools/solver/solver_page.hpp"
#include "present/tools/worksheet/worksheet_page.hpp"

namespace make24 {

Routes tool_routes() {
  Routes routes;
  add_solver_routes(routes);
  add_worksheet_routes(routes);
  add_marking_routes(routes);
  add_projector_routes(routes);
  add_book_routes(routes);
  add_knockout_routes(routes);
  return routes;
}

}  // namespace make24
