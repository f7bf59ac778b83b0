#pragma once

#include "present/protocol/routes.hpp"

namespace make24 {

/// The routes "solver.*", whose requests and screens are in solver_screen.hpp.
void add_solver_routes(Routes& routes);

}  // namespace make24
