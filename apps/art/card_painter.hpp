#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QRectF>

#include "puzzle/deck.hpp"

namespace make24::art {

/// A card's height for each unit of width.
inline constexpr qreal card_aspect = 1.4;

struct CardPalette {
  QColor paper{0xFFFDF8};
  QColor edge{0xD8D2C4};
  QColor black{0x1F2A37};
  QColor red{0xCF2B3A};
  QColor gold{0xFFC63F};
  QColor skin{0xFFE3C7};

  /// For a printer without colour: hearts and diamonds are a dark grey.
  static CardPalette black_and_white();
};

/// Our typeface, with the one for Chinese behind it.
QFont typeface(int pixel_size, QFont::Weight weight = QFont::Bold);

/// Draws the card face up, filling `bounds`. A, J, Q and K show what they count; a rank that no
/// real deck has shows as a plain number.
void paint_card(QPainter& painter, const QRectF& bounds, const Card& card, Faces faces,
                const CardPalette& palette = {});

}  // namespace make24::art
