#pragma once

#include <QImage>
#include <QQuickPaintedItem>
#include <QTimer>
#include <QVariantMap>
#include <memory>

#include "desktop/models/background.hpp"
#include "text/message.hpp"
#include "worksheet/worksheet.hpp"

namespace make24::desktop {

/// Plans a worksheet whenever its options change, shows one page of it, and saves it.
class WorksheetPreview : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  /// House rules by the keys of the settings, and `count`, `versions`, `level`, `title`,
  /// `language`, `paper` and `seed`.
  Q_PROPERTY(QVariantMap options MEMBER options_ NOTIFY optionsChanged)
  Q_PROPERTY(int page MEMBER page_ NOTIFY pageChanged)
  Q_PROPERTY(int pageCount MEMBER page_count_ NOTIFY planChanged)
  /// Whether what is shown answers to the options.
  Q_PROPERTY(bool ready READ ready NOTIFY planChanged)
  Q_PROPERTY(QVariant fault MEMBER fault_ NOTIFY planChanged)

 public:
  explicit WorksheetPreview(QQuickItem* parent = nullptr);

  bool ready() const { return worksheet_ != nullptr && !picture_.isNull(); }
  Q_INVOKABLE void save(const QString& path) const;
  void paint(QPainter* painter) override;

 signals:
  void optionsChanged();
  void pageChanged();
  void planChanged();

 private:
  void refresh();
  void show(std::shared_ptr<const Worksheet> worksheet, QImage picture, const Message& fault);

  QVariantMap options_;
  int page_ = 0;
  int page_count_ = 0;
  QVariant fault_;
  std::shared_ptr<const Worksheet> worksheet_;  // Null while the options are ahead of it.
  QImage picture_;
  QTimer settled_;
  Background background_{this};
};

}  // namespace make24::desktop
