#pragma once

#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <string_view>

#include "desktop/models/session_thread.hpp"
#include "session/environment.hpp"

namespace make24::desktop {

/// The game's window, open and showing the first screen.
class Window {
 public:
  /// `choices` is a JSON object of settings that replace the saved ones.
  explicit Window(Environment environment, std::string_view choices = "{}");

  /// Null if it could not be loaded.
  QQuickWindow* quick_window() const;
  SessionThread& session_thread() const { return SessionThread::of(engine_); }

 private:
  QQmlApplicationEngine engine_;
};

}  // namespace make24::desktop
