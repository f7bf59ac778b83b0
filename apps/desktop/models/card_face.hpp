#pragma once

#include <QQuickPaintedItem>

namespace make24::desktop {

/// A playing card, drawn anew for each size so that it stays crisp.
class CardFace : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(int rank MEMBER rank_ NOTIFY changed)
  Q_PROPERTY(int suit MEMBER suit_ NOTIFY changed)
  /// What J, Q and K count, as the settings spell it.
  Q_PROPERTY(QString faces MEMBER faces_ NOTIFY changed)
  /// In degrees. A tilted card is half as wide as the item, which leaves room for its corners.
  /// Turning the item instead would give rough edges where there is no graphics card.
  Q_PROPERTY(qreal tilt MEMBER tilt_ NOTIFY changed)

 public:
  explicit CardFace(QQuickItem* parent = nullptr);
  void paint(QPainter* painter) override;

 signals:
  void changed();

 private:
  int rank_ = 1;
  int suit_ = 0;
  QString faces_;
  qreal tilt_ = 0;
};

}  // namespace make24::desktop
