#pragma once

#include <QQmlEngine>
#include <QTimer>
#include <QVariantMap>

#include "desktop/models/session_thread.hpp"

namespace make24::desktop {

/// The game in progress: its view out, and actions in. Actions go by the names in view_map.hpp.
class Table : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  Q_PROPERTY(QVariant view READ view NOTIFY viewChanged)
  /// In milliseconds, or -1. Apart from the view, so that a tick redraws only the clock.
  Q_PROPERTY(int timeLeft MEMBER time_left_ NOTIFY timeLeftChanged)

 public:
  static Table* create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    return new Table(SessionThread::of(*engine));
  }

  QVariantMap view() const { return view_; }

  Q_INVOKABLE void start(const QString& mode);
  Q_INVOKABLE void leave();
  /// Does the first of the actions, split by spaces, that the game allows.
  Q_INVOKABLE void act(const QString& actions);
  Q_INVOKABLE void type(const QString& character);
  Q_INVOKABLE void paste();
  /// Returns why the cards are refused, or null.
  Q_INVOKABLE QVariant setCards(const QString& cards);

 signals:
  void viewChanged();
  void timeLeftChanged();
  void started();

 private:
  explicit Table(SessionThread& session);
  void act_on_first(std::vector<Action> actions);
  void show_view();

  SessionThread& session_;
  QVariantMap view_;
  int time_left_ = -1;
  QTimer ticker_;
};

}  // namespace make24::desktop
