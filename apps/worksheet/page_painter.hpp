#pragma once

#include "worksheet/canvas.hpp"
#include "worksheet/pages.hpp"

namespace make24::sheets {

void paint_page(Canvas& canvas, const Worksheet& worksheet, const Page& page);

}  // namespace make24::sheets
