#include "worksheet/canvas.hpp"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QTextLayout>
#include <algorithm>

#include "art/card_painter.hpp"

namespace make24::sheets {
namespace {

/// Text is set at this size and then scaled, because a font's size is a whole number of pixels.
constexpr int setting_size = 100;

QString to_qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

bool has_glyphs(const QString& text, const QFont& font) {
  QTextLayout layout(text, font);
  layout.beginLayout();
  layout.createLine();
  layout.endLayout();
  const QList<QGlyphRun> runs = layout.glyphRuns();
  return !runs.empty() && std::ranges::all_of(runs, [](const QGlyphRun& run) {
    // With no font at all, Qt makes up one without tables, in which every character is a box.
    return !run.rawFont().fontTable("head").isEmpty() && !run.glyphIndexes().contains(0);
  });
}

}  // namespace

Canvas::Canvas(QPaintDevice& device, QSizeF points) : painter_(&device), size_(points) {
  painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  const qreal scale = device.width() / points.width();
  painter_.scale(scale, scale);
}

void Canvas::write(const QRectF& box, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  const QString words = to_qt(text);
  const QFont font = art::typeface(setting_size, style.weight);
  check_glyphs(words, font);

  const int flags = static_cast<int>(style.side | Qt::AlignVCenter) | Qt::TextDontClip |
                    (style.wraps ? Qt::TextWordWrap : Qt::TextSingleLine);
  qreal scale = style.size / setting_size;
  const auto room = [&] { return QRectF(QPointF(), box.size() / scale); };
  const auto fits = [&] {
    const QRectF needed = QFontMetricsF(font).boundingRect(room(), flags, words);
    return needed.width() <= room().width() && needed.height() <= room().height();
  };
  while (!fits()) scale *= 0.96;

  painter_.save();
  painter_.translate(box.topLeft());
  painter_.scale(scale, scale);
  painter_.setFont(font);
  painter_.setPen(style.colour);
  painter_.drawText(room(), flags, words);
  painter_.restore();
}

qreal Canvas::width_of(std::string_view text, const TextStyle& style) const {
  const QFontMetricsF metrics(art::typeface(setting_size, style.weight));
  return metrics.horizontalAdvance(to_qt(text)) * style.size / setting_size + 1;
}

void Canvas::rule(qreal left, qreal right, qreal height, const QColor& colour, qreal thickness) {
  painter_.setPen(QPen(colour, thickness));
  painter_.drawLine(QPointF(left, height), QPointF(right, height));
}

void Canvas::frame(const QRectF& box, qreal radius, const QColor& line, const QColor& fill) {
  painter_.setPen(line.alpha() == 0 ? QPen(Qt::NoPen) : QPen(line, 0.7));
  painter_.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
  painter_.drawRoundedRect(box, radius, radius);
}

void Canvas::check_glyphs(const QString& text, const QFont& font) {
  if (has_glyphs(text, font)) return;
  for (const char32_t code : text.toUcs4()) {
    const QString character = QString::fromUcs4(&code, 1);
    if (!QChar::isSpace(code) && !unprintable_.contains(character) &&
        !has_glyphs(character, font)) {
      unprintable_ += character;
    }
  }
}

}  // namespace make24::sheets
