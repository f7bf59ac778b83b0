#include "desktop/models/card_face.hpp"

#include "art/card_painter.hpp"
#include "puzzle/rules.hpp"

namespace make24::desktop {

CardFace::CardFace(QQuickItem* parent) : QQuickPaintedItem(parent) {
  setAntialiasing(true);
  connect(this, &CardFace::changed, this, [this] { update(); });
}

void CardFace::paint(QPainter* painter) {
  // A margin of one pixel keeps the edge smooth when the card is turned.
  art::paint_card(*painter, boundingRect().adjusted(1, 1, -1, -1),
                  {rank_, static_cast<Suit>(suit_ % suit_count)},
                  read_faces(faces_.toStdString()).value_or(Faces::eleven_to_thirteen));
}

}  // namespace make24::desktop
