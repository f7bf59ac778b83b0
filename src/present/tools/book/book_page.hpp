#pragma once

#include "present/protocol/routes.hpp"

namespace make24 {

/// The `book.` routes, which book_screens.hpp describes.
void add_book_routes(Routes& routes);

}  // namespace make24
