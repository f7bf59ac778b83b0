#pragma once

#include <QQmlEngine>
#include <QVariantMap>
#include <memory>

#include "desktop/models/background.hpp"
#include "marking/marking.hpp"

namespace make24::desktop {

/// The marks for a class's file.
class ClassMarks : public QObject {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(bool working MEMBER working_ NOTIFY changed)
  Q_PROPERTY(QVariant fault MEMBER fault_ NOTIFY changed)
  /// `{rank, name, correct, repeated, wrong, score}`, best first.
  Q_PROPERTY(QVariantList pupils MEMBER pupils_ NOTIFY changed)
  /// Why rows could not be marked.
  Q_PROPERTY(QVariantList unmarked MEMBER unmarked_ NOTIFY changed)

 public:
  /// `options` has rules by the keys of the settings, and `penalty`.
  Q_INVOKABLE void mark(const QString& path, const QVariantMap& options);
  /// Why each of a pupil's answers earned no point.
  Q_INVOKABLE QVariantList reasons(int pupil) const;
  Q_INVOKABLE void save(const QString& path, const QString& language) const;

 signals:
  void changed();

 private:
  void show(std::expected<Marks, TableFailure> marks);

  bool working_ = false;
  QVariant fault_;
  QVariantList pupils_;
  QVariantList unmarked_;
  Marks marks_;
  Background background_{this};
};

}  // namespace make24::desktop
