#pragma once

#include <QQmlEngine>
#include <QTranslator>
#include <QVariantMap>

#include "desktop/models/session_thread.hpp"

namespace make24::desktop {

/// What every screen needs: the settings, the language, and a way to tell the player something.
class App : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  Q_PROPERTY(QVariant settings READ settings NOTIFY settingsChanged)
  Q_PROPERTY(QString language MEMBER language_ NOTIFY languageChanged)
  Q_PROPERTY(QVariant presets READ presets CONSTANT)
  Q_PROPERTY(QVariant limits READ limits CONSTANT)

 public:
  static App* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return new App(*engine); }

  QVariantMap settings() const;
  static QVariantMap presets();
  static QVariantMap limits();

  /// Changes the settings that the map names.
  Q_INVOKABLE void change(const QVariantMap& changes);
  Q_INVOKABLE static void copy(const QString& text);
  /// `{parts, frames}`: the two-stack evaluation of an expression.
  Q_INVOKABLE static QVariantMap trace(const QString& expression);

 signals:
  void settingsChanged();
  void languageChanged();
  void announced(const QVariant& message, bool isWarning);

 private:
  explicit App(QQmlEngine& engine);
  bool follow_language();

  SessionThread& session_;
  QTranslator chinese_;
  QString language_ = "en";
};

}  // namespace make24::desktop
