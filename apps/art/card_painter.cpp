#include "art/card_painter.hpp"

#include <QFontMetricsF>
#include <algorithm>
#include <vector>

#include "art/court.hpp"
#include "art/suits.hpp"

namespace make24::art {
namespace {

// Everything is drawn on a card of this size, with the origin at its centre.
constexpr qreal width = 250;
constexpr qreal height = width * card_aspect;

/// Where the pips of 2 to 10 stand, from -1 to 1 in both directions, as on a real card.
std::vector<QPointF> pip_places(std::int64_t rank) {
  std::vector<QPointF> places;
  const auto pairs = [&](std::initializer_list<qreal> rows) {
    for (const qreal y : rows) places.insert(places.end(), {{-1, y}, {1, y}});
  };
  const auto singles = [&](std::initializer_list<qreal> rows) {
    for (const qreal y : rows) places.emplace_back(0, y);
  };
  if (rank <= 3) {
    singles({-1, 1});
  } else if (rank <= 5) {
    pairs({-1, 1});
  } else if (rank <= 8) {
    pairs({-1, 0, 1});
  } else {
    pairs({-1, -1.0 / 3, 1.0 / 3, 1});
  }
  if (rank == 3 || rank == 5 || rank == 9) singles({0});
  if (rank == 7) singles({-0.5});
  if (rank == 8) singles({-0.5, 0.5});
  if (rank == 10) singles({-2.0 / 3, 2.0 / 3});
  return places;
}

class CardPainter {
 public:
  CardPainter(QPainter& painter, const Card& card, const CardPalette& palette)
      : painter_(painter),
        card_(card),
        palette_(palette),
        ink_(card.suit == Suit::hearts || card.suit == Suit::diamonds ? palette.red
                                                                      : palette.black) {}

  void paint(Faces faces) {
    painter_.setPen(QPen(palette_.edge, 3));
    painter_.setBrush(palette_.paper);
    painter_.drawRoundedRect(QRectF(-width / 2, -height / 2, width, height).adjusted(2, 2, -2, -2),
                             22, 22);
    const QString value = QString::number(value_of(card_, faces));
    if (card_.rank < 1 || card_.rank > 13) return paint_plain_number(value);

    paint_corners();
    if (card_.rank == 1) {
      paint_pip({0, -22}, 128);
      paint_badge(value);
    } else if (card_.rank > 10) {
      painter_.translate(0, -22);
      paint_court(painter_, card_.rank,
                  {palette_.black, ink_, palette_.skin, palette_.gold, palette_.paper});
      painter_.translate(0, 22);
      paint_badge(value);
    } else {
      for (const QPointF place : pip_places(card_.rank)) {
        paint_pip({place.x() * 46, place.y() * 84},
                  card_.rank <= 3   ? 68
                  : card_.rank <= 8 ? 52
                                    : 46,
                  place.y() > 0);
      }
    }
  }

 private:
  void paint_pip(QPointF centre, qreal size, bool upside_down = false) {
    const qreal scale = size / 100;
    const QTransform place =
        QTransform().translate(centre.x(), centre.y()).scale(scale, upside_down ? -scale : scale);
    painter_.fillPath(place.map(suit_shape(card_.suit)), ink_);
  }

  /// Centred, and narrowed if it is wider than `room`.
  void paint_text(const QString& text, QPointF centre, int size, qreal room) {
    const QFont font = typeface(size);
    const QFontMetricsF metrics(font);
    const qreal advance = metrics.horizontalAdvance(text);
    painter_.save();
    painter_.setFont(font);
    painter_.setPen(ink_);
    painter_.translate(centre);
    painter_.scale(std::min(1.0, room / advance), 1);
    painter_.drawText(QPointF(-advance / 2, size * 0.35), text);
    painter_.restore();
  }

  // For a child, a 6 upside down is a 9, and a small pip under the index is one more to count.
  void paint_corners() {
    const QString index = QString::fromStdString(index_of(card_));
    for (const qreal side : {-1, 1}) {
      paint_text(index, {side * 87, side * 131 - 2}, 68, 56);
      if (card_.rank > 10) paint_pip({side * 89, side * 76}, 30);
    }
  }

  void paint_badge(const QString& value) {
    painter_.setPen(QPen(ink_, 4));
    painter_.setBrush(palette_.paper);
    painter_.drawRoundedRect(QRectF(-50, 58, 100, 76), 38, 38);
    paint_text(value, {0, 96}, 64, 80);
  }

  void paint_plain_number(const QString& value) {
    paint_pip({-88, -134}, 38);
    paint_pip({88, 134}, 38);
    paint_text(value, {0, 0}, std::min(150, 370 / static_cast<int>(value.size())), 215);
  }

  QPainter& painter_;
  Card card_;
  const CardPalette& palette_;
  QColor ink_;
};

}  // namespace

CardPalette CardPalette::black_and_white() {
  return {.paper = Qt::white,
          .edge = Qt::black,
          .black = Qt::black,
          .red = QColor(0x555555),
          .gold = QColor(0xDDDDDD),
          .skin = Qt::white};
}

QFont typeface(int pixel_size, QFont::Weight weight) {
  QFont font(QStringList{"Quicksand", "WenQuanYi Micro Hei"});
  font.setPixelSize(pixel_size);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

void paint_card(QPainter& painter, const QRectF& bounds, const Card& card, Faces faces,
                const CardPalette& palette) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(bounds.center());
  painter.scale(bounds.width() / width, bounds.height() / height);
  CardPainter(painter, card, palette).paint(faces);
  painter.restore();
}

}  // namespace make24::art
