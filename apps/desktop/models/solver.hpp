#pragma once

#include <QQmlEngine>
#include <QVariantMap>
#include <string>
#include <vector>

#include "desktop/models/background.hpp"
#include "make24/solve.hpp"

namespace make24::desktop {

/// Finds one solution at once, and then all of them.
class Solver : public QObject {
  Q_OBJECT
  QML_ELEMENT
  /// `idle`, `refused`, `working`, `solved`, `impossible`, `cancelled` or `gave_up`.
  Q_PROPERTY(QString status MEMBER status_ NOTIFY changed)
  Q_PROPERTY(QVariant fault MEMBER fault_ NOTIFY changed)
  Q_PROPERTY(QString target MEMBER target_ NOTIFY changed)
  Q_PROPERTY(int count READ count NOTIFY changed)
  Q_PROPERTY(double progress MEMBER progress_ NOTIFY progressChanged)

 public:
  /// Of the settings in `rules`, the target is not used: this one may be far larger.
  Q_INVOKABLE void solve(const QString& cards, const QString& target, const QVariantMap& rules);
  Q_INVOKABLE void cancel();
  Q_INVOKABLE QVariantMap solution(int index) const;
  int count() const { return static_cast<int>(solutions_.size()); }

 signals:
  void changed();
  void progressChanged();

 private:
  void search(const Puzzle& puzzle);
  void show(const QString& status, std::vector<std::string> solutions);

  QString status_ = "idle";
  QVariant fault_;
  QString target_;
  double progress_ = 0;
  std::vector<std::string> solutions_;
  Background background_{this};
};

}  // namespace make24::desktop
