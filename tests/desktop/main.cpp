#include <gtest/gtest.h>

#include <QGuiApplication>

#include "support/sandbox.hpp"

namespace {

/// Many of QML's mistakes show only as warnings.
void fail_on_warning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
  const bool is_about_the_platform = text.startsWith("This plugin does not support");
  if (type != QtDebugMsg && !is_about_the_platform) ADD_FAILURE() << text.toStdString();
}

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const make24::Sandbox home;
  for (const char* name : {"HOME", "XDG_RUNTIME_DIR"}) qputenv(name, home.path().c_str());
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "XDG_CONFIG_HOME"}) qunsetenv(name);
  qputenv("LANG", "C.UTF-8");
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QGuiApplication application(argc, argv);
  qInstallMessageHandler(fail_on_warning);
  return RUN_ALL_TESTS();
}
