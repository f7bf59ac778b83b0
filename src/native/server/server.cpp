// The only file that sees Beast, which is slow to compile.

#include "native/server/server.hpp"

// Asio 1.74 needs <exception> and <utility> first.
// clang-format off
#include <exception>
#include <tuple>
#include <utility>
// clang-format on

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <map>
#include <optional>

#include "engine/text/unicode.hpp"
#include "native/server/seats.hpp"
#include "platform/machine.hpp"

namespace make24 {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;
using Tcp = asio::ip::tcp;
using Fault = beast::error_code;
using HttpRequest = http::request<http::empty_body>;

constexpr auto time_to_ask = 15s;
constexpr auto time_to_take_a_file = 120s;
constexpr auto longest_silence = 30s;  // A ping goes out at half of it.
constexpr auto pause_after_failed_accept = 100ms;
constexpr std::uint32_t most_header_bytes = 1 << 13;
constexpr std::uint32_t most_local_header_bytes = 1
                                                  << 16;  // Other local servers' cookies come too.

struct Peer {
  asio::ip::address address;
  Seats::Seat seat;  // Loopback needs none.
};

/// A socket that listens on `::` sees `127.0.0.1` as `::ffff:127.0.0.1`.
asio::ip::address plain(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

class SocketSession : public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(Tcp::socket socket, Seats::Seat seat, Admission admission)
      : stream_(std::move(socket)), seat_(std::move(seat)), admission_(std::move(admission)) {}

  void accept(const HttpRequest& request) {
    stream_.set_option(websocket::stream_base::timeout{time_to_ask, longest_silence, true});
    stream_.read_message_max(admission_.most_message_bytes);
    stream_.auto_fragment(false);
    stream_.async_accept(request, [self = shared_from_this()](Fault error) {
      if (error) return;
      self->conversation_ = self->admission_.start(self->channel());
      self->read();
    });
  }

 private:
  Channel channel() {
    const auto post = [session = weak_from_this(),
                       executor = stream_.get_executor()](std::optional<std::string> text) {
      asio::post(executor, [session, outgoing = std::move(text)]() mutable {
        if (const auto self = session.lock()) self->enqueue(std::move(outgoing));
      });
    };
    return {.send = post, .close = [post] { post(std::nullopt); }};
  }

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](Fault error, std::size_t) {
      if (error) return self->cut_off();
      std::string text = beast::buffers_to_string(self->buffer_.data());
      self->buffer_ = {};
      if (!self->conversation_) return;
      self->conversation_->receive(std::move(text));
      self->read();
    });
  }

  void enqueue(std::optional<std::string> text) {
    if (!conversation_) return;
    if (backlog_bytes_ > admission_.most_backlog_bytes) return cut_off();
    backlog_bytes_ += text ? text->size() : 0;
    outgoing_.push_back(std::move(text));
    if (outgoing_.size() == 1) write();
  }

  void write() {
    if (!outgoing_.front()) {
      // The close marker stays first in the queue, so nothing is written after it.
      stream_.async_close(websocket::close_code::normal,
                          [self = shared_from_this()](Fault) { self->cut_off(); });
      return;
    }
    stream_.async_write(asio::buffer(*outgoing_.front()),
                        [self = shared_from_this()](Fault error, std::size_t) {
                          if (error) return self->cut_off();
                          self->backlog_bytes_ -= self->outgoing_.front()->size();
                          self->outgoing_.pop_front();
                          if (!self->outgoing_.empty()) self->write();
                        });
  }

  void cut_off() {
    beast::close_socket(stream_.next_layer());
    conversation_.reset();
  }

  websocket::stream<Tcp::socket, false> stream_;
  Seats::Seat seat_;
  Admission admission_;
  std::unique_ptr<Conversation> conversation_;
  beast::flat_buffer buffer_;
  std::deque<std::optional<std::string>> outgoing_;  // nullopt means close.
  std::size_t backlog_bytes_ = 0;
};

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Tcp::socket socket, Peer peer, const Service& service)
      : stream_(std::move(socket)), peer_(std::move(peer)), service_(service) {}

  void read() {
    parser_.emplace().header_limit(peer_.address.is_loopback() ? most_local_header_bytes
                                                               : most_header_bytes);
    stream_.expires_after(time_to_ask);
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](Fault error, std::size_t) {
                       if (!error) self->answer(self->parser_->get());
                     });
  }

 private:
  WebRequest describe(const HttpRequest& request) const {
    const std::string target(request.target());
    const std::size_t mark = target.find('?');
    return {.path = target.substr(0, mark),
            .query = mark == std::string::npos ? "" : target.substr(mark + 1),
            .host = std::string(request[http::field::host]),
            .origin = std::string(request[http::field::origin]),
            .peer = peer_.address.to_string(),
            .from_loopback = peer_.address.is_loopback()};
  }

  void answer(const HttpRequest& request) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      write(request,
            {.status = WebStatus::method_not_allowed, .headers = {{"Allow", "GET, HEAD"}}});
    } else if (!websocket::is_upgrade(request)) {
      write(request, service_.respond(describe(request)));
    } else if (auto admission = service_.admit(describe(request))) {
      std::make_shared<SocketSession>(stream_.release_socket(), peer_.seat, *std::move(admission))
          ->accept(request);
    } else {
      write(request, {.status = WebStatus::forbidden});
    }
  }

  void write(const HttpRequest& request, const WebResponse& response) {
    response_ = {};
    response_.version(request.version());
    response_.result(static_cast<unsigned>(response.status));
    response_.keep_alive(request.keep_alive());
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.content_length(response.body.size());
    if (request.method() != http::verb::head) {
      response_.body() = {response.body.data(), response.body.size()};
    }
    stream_.expires_after(time_to_take_a_file);
    http::async_write(stream_, response_, [self = shared_from_this()](Fault error, std::size_t) {
      if (!error && self->response_.keep_alive()) self->read();
    });
  }

  beast::tcp_stream stream_;
  Peer peer_;
  const Service& service_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::span_body<const char>> response_;
};

}  // namespace

struct Server::State {
  // Declared before the context, because its sessions use them until it is destroyed.
  Service service;
  Seats seats{make_room_for_seats()};
  asio::io_context context;
  std::map<std::pair<std::string, std::uint16_t>, std::shared_ptr<Tcp::acceptor>> acceptors;

  void after(std::chrono::milliseconds delay, std::function<void()> work) {
    const auto timer = std::make_shared<asio::steady_timer>(context, delay);
    timer->async_wait([timer, due = std::move(work)](Fault) { due(); });
  }

  void accept(const std::shared_ptr<Tcp::acceptor>& acceptor) {
    acceptor->async_accept([this, acceptor](Fault error, Tcp::socket socket) {
      if (!acceptor->is_open()) return;
      if (error) return after(pause_after_failed_accept, [this, acceptor] { accept(acceptor); });
      accept(acceptor);
      std::ignore = socket.set_option(Tcp::no_delay(true), error);
      Peer peer{plain(socket.remote_endpoint(error).address())};
      if (error) return;
      if (!peer.address.is_loopback()) peer.seat = seats.take(peer.address.to_string());
      if (!peer.address.is_loopback() && !peer.seat) return;
      std::make_shared<HttpSession>(std::move(socket), std::move(peer), service)->read();
    });
  }
};

Server::Server(Service service) : state_(std::make_unique<State>()) {
  state_->service = std::move(service);
}

Server::~Server() = default;

std::expected<std::uint16_t, Message> Server::listen(const std::string& address,
                                                     std::uint16_t port) {
  Fault unread;
  const Tcp::endpoint endpoint(asio::ip::make_address(address, unread), port);
  if (unread) return std::unexpected(message("“{}” is not an IP address.", excerpt(address)));
  try {
    const bool reuses = platform::must_ask_to_reuse_ports();
    if (endpoint.address().is_unspecified()) {
      // Windows would let another program keep the port on loopback, and so get the teacher's page.
      const Tcp::acceptor trial(state_->context, {asio::ip::address_v4::loopback(), port}, reuses);
    }
    const auto acceptor = std::make_shared<Tcp::acceptor>(state_->context, endpoint, reuses);
    const std::uint16_t bound = acceptor->local_endpoint().port();
    state_->acceptors[{address, bound}] = acceptor;
    state_->accept(acceptor);
    return bound;
  } catch (const boost::system::system_error& failure) {
    return std::unexpected(
        failure.code() == asio::error::address_in_use
            ? message("Port {} is in use. Choose another, or 0 for any free one.", port)
            : message("Can't listen on {}, port {}: {}.", address, port, failure.code().message()));
  }
}

void Server::stop_listening(const std::string& address, std::uint16_t port) {
  if (const auto found = state_->acceptors.extract({address, port})) found.mapped()->close();
}

void Server::post(std::function<void()> work) { asio::post(state_->context, std::move(work)); }

void Server::after(std::chrono::milliseconds delay, std::function<void()> work) {
  state_->after(delay, std::move(work));
}

void Server::run() {
  const auto until_stopped = asio::make_work_guard(state_->context);
  state_->context.run();
}

void Server::stop() { state_->context.stop(); }

}  // namespace make24
