#include <QGuiApplication>
#include <csignal>

#include "desktop/window.hpp"

// `make24 play` starts this program, with the settings as JSON and the seed as its arguments.
int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // A file that may not grow is a warning, not the end.
  const QGuiApplication application(argc, argv);
  const QStringList arguments = QGuiApplication::arguments();
  auto environment = make24::Environment::of_this_computer();
  if (arguments.size() > 2) environment.seed = arguments[2].toULongLong();
  const make24::desktop::Window window(environment, arguments.value(1).toStdString());
  return window.quick_window() != nullptr ? QGuiApplication::exec() : 3;
}
