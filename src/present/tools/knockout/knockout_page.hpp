#pragma once

#include "present/protocol/routes.hpp"

namespace make24 {

/// The `knockout.` routes, which knockout_screens.hpp describes.
void add_knockout_routes(Routes& routes);

}  // namespace make24
