#include "art/court.hpp"

#include <QPainterPath>

namespace make24::art {
namespace {

void fill(QPainter& painter, const QPainterPath& path, const QColor& colour) {
  painter.setBrush(colour);
  painter.drawPath(path);
}

void dot(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
  painter.setBrush(colour);
  painter.drawEllipse(centre, radius, radius);
}

void paint_shoulders(QPainter& painter, const CourtColours& colours) {
  QPainterPath robe({-64, 92});
  robe.cubicTo(-64, 20, 64, 20, 64, 92);
  robe.closeSubpath();
  fill(painter, robe, colours.robe);
}

void paint_face(QPainter& painter, const CourtColours& colours) {
  dot(painter, {0, 0}, 40, colours.skin);
  dot(painter, {-15, -2}, 2.5, colours.line);
  dot(painter, {15, -2}, 2.5, colours.line);
}

void paint_smile(QPainter& painter, qreal y) {
  QPainterPath smile({-11, y});
  smile.quadTo(0, y + 11, 11, y);
  painter.strokePath(smile, painter.pen());
}

void paint_crown(QPainter& painter, const QPolygonF& outline, const CourtColours& colours) {
  painter.setBrush(colours.gold);
  painter.drawPolygon(outline);
  // Tips and valleys alternate between the two corners of the base.
  for (qsizetype tip = 1; tip < outline.size() - 1; tip += 2) {
    dot(painter, outline[tip], 6, colours.robe);
  }
}

void paint_jack(QPainter& painter, const CourtColours& colours) {
  paint_face(painter, colours);
  paint_smile(painter, 15);
  QPainterPath feather({12, -46});
  feather.cubicTo(12, -76, 36, -90, 58, -88);
  feather.cubicTo(58, -64, 40, -46, 12, -46);
  fill(painter, feather, colours.gold);
  QPainterPath cap({-50, -16});
  cap.cubicTo(-58, -72, 46, -76, 46, -26);
  cap.quadTo(0, -32, -50, -16);
  fill(painter, cap, colours.robe);
}

void paint_queen(QPainter& painter, const CourtColours& colours) {
  QPainterPath hair({-56, 42});
  hair.cubicTo(-62, -78, 62, -78, 56, 42);
  hair.quadTo(0, 56, -56, 42);
  fill(painter, hair, colours.line);
  paint_face(painter, colours);
  paint_smile(painter, 15);
  QPainterPath fringe({-42, -4});
  fringe.quadTo(-12, -12, 0, -30);
  fringe.quadTo(12, -12, 42, -4);
  fringe.cubicTo(42, -56, -42, -56, -42, -4);
  fill(painter, fringe, colours.line);
  paint_crown(
      painter,
      QList<QPointF>{{-24, -42}, {-33, -70}, {-13, -58}, {0, -82}, {13, -58}, {33, -70}, {24, -42}},
      colours);
}

void paint_king(QPainter& painter, const CourtColours& colours) {
  paint_face(painter, colours);
  QPainterPath beard({-40, 2});
  beard.quadTo(-28, 20, 0, 11);
  beard.quadTo(28, 20, 40, 2);
  beard.cubicTo(46, 44, 16, 54, 0, 60);
  beard.cubicTo(-16, 54, -46, 44, -40, 2);
  fill(painter, beard, colours.paper);
  paint_smile(painter, 25);
  paint_crown(
      painter,
      QList<QPointF>{{-39, -22}, {-48, -72}, {-21, -50}, {0, -84}, {21, -50}, {48, -72}, {39, -22}},
      colours);
}

}  // namespace

void paint_court(QPainter& painter, std::int64_t rank, const CourtColours& colours) {
  painter.save();
  painter.setPen(QPen(colours.line, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  paint_shoulders(painter, colours);
  if (rank == 11) paint_jack(painter, colours);
  if (rank == 12) paint_queen(painter, colours);
  if (rank == 13) paint_king(painter, colours);
  painter.restore();
}

}  // namespace make24::art
