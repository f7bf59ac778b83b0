#include "desktop/models/folders.hpp"

#include <QDir>
#include <QStandardPaths>

namespace make24::desktop {

Folders::Folders() : current_(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) {
  if (!isFolder(current_)) current_ = QDir::homePath();
}

QVariantList Folders::list(const QString& folder, const QStringList& patterns) {
  QVariantList entries;
  for (const QFileInfo& entry :
       QDir(folder).entryInfoList(patterns, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                  QDir::DirsFirst | QDir::IgnoreCase | QDir::LocaleAware)) {
    entries << QVariantMap{{"name", entry.fileName()}, {"isFolder", entry.isDir()}};
  }
  return entries;
}

QString Folders::resolve(const QString& name) const {
  const bool from_home = name == "~" || name.startsWith("~/");
  return QDir::cleanPath(from_home ? QDir::homePath() + name.mid(1)
                                   : QDir(current_).absoluteFilePath(name));
}

bool Folders::isFolder(const QString& path) { return QFileInfo(path).isDir(); }

bool Folders::exists(const QString& path) { return QFileInfo::exists(path); }

}  // namespace make24::desktop
