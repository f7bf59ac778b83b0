#include "desktop/models/session_thread.hpp"

namespace make24::desktop {

SessionThread::SessionThread(Environment environment, std::string_view choices, QObject* owner)
    : QObject(owner), session_(std::move(environment)) {
  pool_.setMaxThreadCount(1);
  session_.adopt(with_json(session_.settings(), choices).value_or(session_.settings()));
  settings_ = session_.settings();
}

void SessionThread::post(std::function<Reply(Session&)> job) {
  ++pending_;
  pool_.start([this, job = std::move(job)] {
    Reply reply = job(session_);
    QMetaObject::invokeMethod(
        this,
        [this, reply = std::move(reply), settings = session_.settings(), view = session_.view(),
         warnings = session_.take_warnings()] {
          if (std::exchange(settings_, settings) != settings) emit settings_changed();
          view_ = view;
          emit view_arrived();
          if (reply) reply();
          for (const Message& warning : warnings) emit announced(warning, true);
          --pending_;
        },
        Qt::QueuedConnection);
  });
}

SessionThread::Reply SessionThread::announce_saving(const std::string& path,
                                                    const std::expected<void, Message>& saved) {
  const Message text = saved ? message("Saved as {}", "已保存到 {}", path) : saved.error();
  return [this, text, failed = !saved] { emit announced(text, failed); };
}

}  // namespace make24::desktop
