#pragma once

#include <QPainterPath>

#include "puzzle/deck.hpp"

namespace make24::art {

/// The suit's outline, centred on the origin and about 100 units high.
QPainterPath suit_shape(Suit suit);

}  // namespace make24::art
