#pragma once

#include <QQmlEngine>
#include <QVariantMap>

#include "desktop/models/session_thread.hpp"

namespace make24::desktop {

/// The players, and what the history says of the current one.
class Results : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  Q_PROPERTY(QStringList players MEMBER players_ NOTIFY overviewChanged)
  /// These two are -1 where there is none.
  Q_PROPERTY(int bestSprint MEMBER best_sprint_ NOTIFY overviewChanged)
  Q_PROPERTY(int dailyScore MEMBER daily_score_ NOTIFY overviewChanged)
  /// Empty until it has been loaded.
  Q_PROPERTY(QVariantMap progress MEMBER progress_ NOTIFY progressChanged)

 public:
  static Results* create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    return new Results(SessionThread::of(*engine));
  }

  Q_INVOKABLE void loadOverview();
  Q_INVOKABLE void loadProgress();
  Q_INVOKABLE void exportHistory(const QString& path);
  /// These two answer with `named`.
  Q_INVOKABLE void addPlayer(const QString& name);
  Q_INVOKABLE void renamePlayer(const QString& from, const QString& to);
  Q_INVOKABLE void removePlayer(const QString& name);

 signals:
  void overviewChanged();
  void progressChanged();
  /// Why a name was refused, or null.
  void named(const QVariant& fault);

 private:
  explicit Results(SessionThread& session);

  SessionThread& session_;
  QStringList players_;
  int best_sprint_ = -1;
  int daily_score_ = -1;
  QVariantMap progress_;
};

}  // namespace make24::desktop
