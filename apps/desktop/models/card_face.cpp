#include "desktop/models/card_face.hpp"

#include "art/card_painter.hpp"
#include "puzzle/rules.hpp"

namespace make24::desktop {

CardFace::CardFace(QQuickItem* parent) : QQuickPaintedItem(parent) {
  setAntialiasing(true);
  connect(this, &CardFace::changed, this, [this] { update(); });
}

void CardFace::paint(QPainter* painter) {
  const QSizeF card = tilt_ == 0 ? size() : QSizeF(1, art::card_aspect) * width() / 2;
  painter->translate(boundingRect().center());
  painter->rotate(tilt_);
  art::paint_card(*painter, QRectF(QPointF(-card.width() / 2, -card.height() / 2), card),
                  {rank_, static_cast<Suit>(suit_ % suit_count)},
                  read_faces(faces_.toStdString()).value_or(Faces::eleven_to_thirteen));
}

}  // namespace make24::desktop
