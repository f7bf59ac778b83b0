#include "desktop/window.hpp"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QPixmap>
#include <QQmlExtensionPlugin>

#include "art/card_painter.hpp"

Q_IMPORT_QML_PLUGIN(Make24Plugin)

namespace make24::desktop {
namespace {

QIcon card_icon() {
  constexpr int size = 128;
  constexpr qreal width = size / art::card_aspect;
  QPixmap picture(size, size);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  art::paint_card(painter, {(size - width) / 2, 0, width, size}, {24, Suit::hearts}, {});
  painter.end();
  return picture;
}

}  // namespace

Window::Window(Environment environment, std::string_view choices) {
  QGuiApplication::setApplicationName("make24");
  QGuiApplication::setDesktopFileName("make24");
  QGuiApplication::setWindowIcon(card_icon());
  for (const char* family : {"Quicksand", "Quicksand Medium"}) {
    QFont::insertSubstitution(family, art::typeface(1).families().last());
  }
  new SessionThread(std::move(environment), choices, &engine_);
  engine_.addImportPath(":/");
  engine_.load(QUrl("qrc:/Make24/qml/Main.qml"));
}

QQuickWindow* Window::quick_window() const {
  return qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
}

}  // namespace make24::desktop
