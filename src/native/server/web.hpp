#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace make24 {

/// A GET or a HEAD. The server refuses all else.
struct WebRequest {
  std::string path;  ///< As sent, without the query.
  std::string query;
  std::string host;
  std::string origin;
  std::string peer;  ///< The client's address.
  bool from_loopback = false;

  /// As sent; empty if there is none.
  std::string_view parameter(std::string_view name) const;
};

enum class WebStatus : std::uint16_t {
  ok = 200,
  see_other = 303,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
};

struct WebResponse {
  WebStatus status = WebStatus::ok;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string_view body;  ///< Must outlive the server.
};

/// Our end of a WebSocket. Any thread may use it while the server lives, even once it is closed.
struct Channel {
  std::function<void(std::string)> send;
  /// Closes once the queued messages have been sent.
  std::function<void()> close;
};

/// Handles the messages of one channel. It is destroyed when the channel closes.
class Conversation {
 public:
  Conversation() = default;
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  virtual ~Conversation() = default;

  virtual void receive(std::string text) = 0;
};

/// The terms on which a WebSocket is let in. A client that breaks them is cut off.
struct Admission {
  std::function<std::unique_ptr<Conversation>(Channel)> start;
  std::size_t most_message_bytes = std::size_t{1} << 14;
  /// Limits the data queued for a client that does not read.
  std::size_t most_backlog_bytes = std::size_t{1} << 20;
};

struct Service {
  std::function<WebResponse(const WebRequest&)> respond;
  /// Returns nullopt to refuse the WebSocket.
  std::function<std::optional<Admission>(const WebRequest&)> admit;
};

}  // namespace make24
