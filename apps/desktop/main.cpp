#include <QFile>
#include <QGuiApplication>
#include <QLocale>
#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "desktop/window.hpp"

namespace {

constexpr int system_failed = 3;

/// Qt aborts when it can't reach the display, as over a stale SSH connection.
void explain_missing_display(QtMsgType type, const QMessageLogContext& context,
                             const QString& text) {
  if (type != QtFatalMsg) {
    std::cerr << qFormatLogMessage(type, context, text).toStdString() << '\n';
    return;
  }
  const auto advice = make24::message("The window cannot open. Try: make24 play --terminal",
                                      "打不开窗口。请试试：make24 play --terminal");
  const bool chinese = QLocale::system().language() == QLocale::Chinese;
  std::cerr << "make24: " << (chinese ? advice.chinese : advice.english) << '\n';
  std::_Exit(system_failed);
}

/// Without a graphics card, OpenGL is emulated, and Qt's own painting starts four times sooner.
void choose_renderer() {
  const bool has_card =
      std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidia0", "/dev/dxg"},
                          [](const char* device) { return QFile::exists(device); });
  if (!has_card && qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND")) {
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
  }
}

}  // namespace

// `make24 play` starts this program, with the settings as JSON and any seed as its arguments.
int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // A file that may not grow is a warning, not the end.
  qInstallMessageHandler(explain_missing_display);
  const QGuiApplication application(argc, argv);
  qInstallMessageHandler(nullptr);
  choose_renderer();
  const QStringList arguments = QGuiApplication::arguments();
  bool has_seed = false;
  const std::uint64_t seed = arguments.value(2).toULongLong(&has_seed);
  const make24::desktop::Window window(
      make24::Environment::of_this_computer(has_seed ? std::optional(seed) : std::nullopt),
      arguments.value(1).toStdString());
  return window.quick_window() != nullptr ? QGuiApplication::exec() : system_failed;
}
