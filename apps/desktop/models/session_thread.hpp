#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <optional>
#include <string_view>

#include "session/session.hpp"

namespace make24::desktop {

/// Keeps the session on a thread of its own, so that the window never waits for the solver or the
/// disk. Jobs run in order, and after each the window gets a copy of the settings and the view.
class SessionThread : public QObject {
  Q_OBJECT

 public:
  SessionThread(Environment environment, std::string_view choices, QObject* owner);
  ~SessionThread() override { pool_.waitForDone(); }

  static SessionThread& of(const QObject& owner) { return *owner.findChild<SessionThread*>(); }

  /// What a job leaves to be done in the window's thread, if anything.
  using Reply = std::function<void()>;
  void post(std::function<Reply(Session&)> job);
  /// The reply of a job that has tried to write a file.
  Reply announce_saving(const std::string& path, const std::expected<void, Message>& saved);
  bool is_idle() const { return pending_ == 0; }

  const Settings& settings() const { return settings_; }
  const std::optional<View>& view() const { return view_; }

 signals:
  void settings_changed();
  void view_arrived();
  void announced(const make24::Message& message, bool is_warning);

 private:
  Session session_;
  QThreadPool pool_;
  int pending_ = 0;
  Settings settings_;
  std::optional<View> view_;
};

}  // namespace make24::desktop
