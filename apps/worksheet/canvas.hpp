#pragma once

#include <QColor>
#include <QPainter>
#include <QRectF>
#include <QString>
#include <string_view>

namespace make24::sheets {

/// Greys that survive a photocopier.
inline constexpr QColor ink{0, 0, 0};
inline constexpr QColor soft_ink{90, 90, 90};
inline constexpr QColor faint_ink{175, 175, 175};
inline constexpr QColor tint{242, 242, 242};

struct TextStyle {
  qreal size = 11;
  QFont::Weight weight = QFont::Medium;
  QColor colour = ink;
  Qt::Alignment side = Qt::AlignLeft;
  bool wraps = false;
};

/// A page to draw on, measured in points whatever the device.
class Canvas {
 public:
  Canvas(QPaintDevice& device, QSizeF points);

  QPainter& painter() { return painter_; }
  QSizeF size() const { return size_; }

  /// Plain text, centred in height, and made smaller where it would not fit.
  void write(const QRectF& box, std::string_view text, const TextStyle& style);
  qreal width_of(std::string_view text, const TextStyle& style) const;
  void rule(qreal left, qreal right, qreal height, const QColor& colour, qreal thickness = 0.6);
  /// A rounded box; either colour may be transparent.
  void frame(const QRectF& box, qreal radius, const QColor& line, const QColor& fill);

  /// The characters written so far that no font has. Qt prints an empty box for those, and reports
  /// nothing.
  const QString& unprintable() const { return unprintable_; }

 private:
  void check_glyphs(const QString& text, const QFont& font);

  QPainter painter_;
  QSizeF size_;
  QString unprintable_;
};

}  // namespace make24::sheets
