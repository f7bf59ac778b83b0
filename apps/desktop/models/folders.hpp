#pragma once

#include <QQmlEngine>
#include <QVariantList>

namespace make24::desktop {

/// The file system, as far as the sheet that opens and saves files needs it.
class Folders : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  /// Where the sheet starts, and then the folder last used.
  Q_PROPERTY(QString current MEMBER current_ NOTIFY currentChanged)

 public:
  Folders();

  /// `{name, isFolder}` for the folders, and the files that match a pattern, in `current`.
  Q_INVOKABLE static QVariantList list(const QString& folder, const QStringList& patterns);
  /// The full path for a name typed in `current`, which may itself be a path or begin with `~`.
  Q_INVOKABLE QString resolve(const QString& name) const;
  Q_INVOKABLE static bool isFolder(const QString& path);
  Q_INVOKABLE static bool exists(const QString& path);

 signals:
  void currentChanged();

 private:
  QString current_;
};

}  // namespace make24::desktop
