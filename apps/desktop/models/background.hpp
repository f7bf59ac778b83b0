#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <stop_token>

namespace make24::desktop {

/// Runs slow work away from the window. Starting new work stops the old and drops its result.
/// As a member it goes last, so that the work has ended before anything that it uses does.
class Background {
 public:
  /// Runs a function in the window's thread, unless the work has been stopped by then.
  using Deliver = std::function<void(std::function<void()>)>;

  explicit Background(QObject* receiver) : receiver_(receiver) { pool_.setMaxThreadCount(1); }
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { stop(); }

  void stop() { stop_.request_stop(); }

  void start(std::function<void(const std::stop_token&, const Deliver&)> work) {
    stop();
    stop_ = {};
    pool_.start([receiver = receiver_, token = stop_.get_token(), work = std::move(work)] {
      if (token.stop_requested()) return;
      work(token, [&](std::function<void()> reply) {
        const auto unless_stopped = [token, reply = std::move(reply)] {
          if (!token.stop_requested()) reply();
        };
        QMetaObject::invokeMethod(receiver, unless_stopped, Qt::QueuedConnection);
      });
    });
  }

 private:
  QObject* receiver_;
  std::stop_source stop_;
  QThreadPool pool_;
};

}  // namespace make24::desktop
