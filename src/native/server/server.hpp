#pragma once

#include <chrono>
#include <cstdint>
#include <expected>
#include <functional>
#include <memory>
#include <string>

#include "engine/text/message.hpp"
#include "native/server/web.hpp"

namespace make24 {

/// HTTP and WebSocket, on any number of addresses. The service, its conversations and all posted
/// work run on the thread that calls `run`. Only `post` and `stop` are for other threads too.
class Server {
 public:
  explicit Server(Service service);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// Before or during `run`. Returns the port, which 0 leaves to the system.
  std::expected<std::uint16_t, Message> listen(const std::string& address, std::uint16_t port);
  /// Open connections are not closed.
  void stop_listening(const std::string& address, std::uint16_t port);

  void post(std::function<void()> work);
  void after(std::chrono::milliseconds delay, std::function<void()> work);

  void run();
  void stop();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace make24
