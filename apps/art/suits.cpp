#include "art/suits.hpp"

#include <QTransform>
#include <utility>

namespace make24::art {
namespace {

QPainterPath heart() {
  QPainterPath path({0, 48});
  path.cubicTo(-14, 30, -48, 8, -48, -20);
  path.cubicTo(-48, -52, -8, -56, 0, -24);
  path.cubicTo(8, -56, 48, -52, 48, -20);
  path.cubicTo(48, 8, 14, 30, 0, 48);
  return path;
}

QPainterPath diamond() {
  QPainterPath path({0, -52});
  path.quadTo(16, -22, 41, 0);
  path.quadTo(16, 22, 0, 52);
  path.quadTo(-16, 22, -41, 0);
  path.quadTo(-16, -22, 0, -52);
  return path;
}

QPainterPath stem() {
  QPainterPath path({0, -4});
  path.quadTo(-2, 38, -19, 50);
  path.lineTo(19, 50);
  path.quadTo(2, 38, 0, -4);
  return path;
}

QPainterPath spade() {
  QPainterPath path = QTransform().translate(0, -9).scale(0.95, -0.88).map(heart());
  path.setFillRule(Qt::WindingFill);
  path.addPath(stem());
  return path;
}

QPainterPath club() {
  QPainterPath path = stem().toReversed();
  path.setFillRule(Qt::WindingFill);
  for (const QPointF centre : {QPointF(0, -27), QPointF(-25, 9), QPointF(25, 9)}) {
    path.addEllipse(centre, 23, 23);
  }
  path.addEllipse({0, 0}, 12, 12);
  return path;
}

}  // namespace

QPainterPath suit_shape(Suit suit) {
  switch (suit) {
    case Suit::spades:
      return spade();
    case Suit::hearts:
      return heart();
    case Suit::clubs:
      return club();
    case Suit::diamonds:
      return diamond();
  }
  std::unreachable();
}

}  // namespace make24::art
