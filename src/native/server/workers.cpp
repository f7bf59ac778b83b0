#include "native/server/workers.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <utility>

namespace make24 {

class Workers::Inbox {
 public:
  void put(std::string request) {
    const std::scoped_lock lock(mutex_);
    requests_.push_back(std::move(request));
    arrived_.notify_one();
  }

  /// Returns nullopt once the channel has closed and the queue is empty.
  std::optional<std::string> take(const std::stop_token& closed) {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait(lock, closed, [this] { return !requests_.empty(); })) return {};
    std::string request = std::move(requests_.front());
    requests_.pop_front();
    return request;
  }

  std::atomic<bool> is_finished = false;

 private:
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<std::string> requests_;
};

class Workers::Line : public Conversation {
 public:
  explicit Line(Worker& worker) : inbox_(worker.inbox), stop_(worker.thread.get_stop_source()) {}
  ~Line() override { stop_.request_stop(); }

  void receive(std::string text) override { inbox_->put(std::move(text)); }

 private:
  std::shared_ptr<Inbox> inbox_;
  std::stop_source stop_;
};

std::unique_ptr<Conversation> Workers::start(Channel channel,
                                             std::function<Answerer()> make_answerer) {
  workers_.remove_if([](const Worker& worker) { return worker.inbox->is_finished.load(); });
  const auto inbox = std::make_shared<Inbox>();
  auto work = [inbox, client = std::move(channel),
               make = std::move(make_answerer)](const std::stop_token& closed) {
    try {
      const Answerer answer = make();
      while (const auto request = inbox->take(closed)) client.send(answer(*request, closed));
    } catch (const std::exception&) {
      client.close();  // The page reports this and reconnects.
    }
    inbox->is_finished = true;
  };
  workers_.push_back({inbox, std::jthread(std::move(work))});
  return std::make_unique<Line>(workers_.back());
}

}  // namespace make24
