#pragma once

#include <QColor>
#include <QPainter>
#include <cstdint>

namespace make24::art {

struct CourtColours {
  QColor line;
  QColor robe;
  QColor skin;
  QColor gold;
  QColor paper;
};

/// The jack, queen or king (rank 11 to 13) from the shoulders up, with the face at the origin.
/// The figure reaches from -92 to 92 in height and from -66 to 66 in width.
void paint_court(QPainter& painter, std::int64_t rank, const CourtColours& colours);

}  // namespace make24::art
