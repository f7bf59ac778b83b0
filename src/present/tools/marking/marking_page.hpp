#pragma once

#include "present/protocol/routes.hpp"
#include "present/tools/marking/marking_screen.hpp"

namespace make24 {

/// A table that can't be marked is a screen too, which asks about each doubt.
Reply<MarkingScreen> marking_screen(const MarkingRequest& request, const Call& call);

void add_marking_routes(Routes& routes);

}  // namespace make24
