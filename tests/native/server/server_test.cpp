#include "native/server/server.hpp"

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <future>
#include <semaphore>
#include <stdexcept>
#include <thread>

#include "native/server/workers.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;
constexpr auto patience = 60s;
constexpr const char* loopback = "127.0.0.1";

class Client {
 public:
  explicit Client(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const timeval limit{.tv_sec = patience.count()};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() { close(socket_); }

  /// The head of the response.
  std::string ask(const std::string& request) const {
    write(request + "\r\n\r\n");
    std::string head;
    for (std::string next; !head.ends_with("\r\n\r\n") && !(next = read(1)).empty();) head += next;
    return head;
  }

  bool upgrade(const std::string& path) const {
    return ask("GET " + path +
               " HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
               "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dHdlbnR5LWZvdXIgY2FyZA==")
        .starts_with("HTTP/1.1 101");
  }

  /// A text of fewer than 126 bytes, under a mask of zeros.
  void say(const std::string& text) const {
    write(std::string{'\x81', static_cast<char>(0x80U | text.size()), 0, 0, 0, 0} + text);
  }

  std::string hear() const {
    const std::string head = read(2);
    return head.size() == 2 && head[0] == '\x81' ? read(static_cast<unsigned char>(head[1]))
                                                 : "(closed)";
  }

  std::string read(std::size_t size) const {
    std::string bytes(size, '\0');
    bytes.resize(std::max<ssize_t>(recv(socket_, bytes.data(), size, MSG_WAITALL), 0));
    return bytes;
  }

 private:
  void write(const std::string& bytes) const {
    send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  int socket_;
};

/// Its channels echo. "wait" lasts until the channel closes, "flood" is answered at great length,
/// and "fail" throws.
class ServerTest : public testing::Test {
 protected:
  void TearDown() override { server.stop(); }

  std::optional<Admission> admit(const WebRequest& request) {
    if (request.path != "/echo") return {};
    const auto answer = [this](std::string_view text, const std::stop_token& closed) {
      if (text == "fail") throw std::runtime_error("failed");
      if (text == "flood") {
        if (!on_cut_off) on_cut_off.emplace(closed, [this] { cancelled.release(); });
        return std::string(std::size_t{1} << 22, 'x');
      }
      if (text == "wait") {
        while (!closed.stop_requested()) std::this_thread::sleep_for(1ms);
        cancelled.release();
      }
      if (text == "count") counted.release();
      return std::string(text);
    };
    const auto start = [this, answer](Channel channel) {
      return workers.start(std::move(channel), [answer] { return answer; });
    };
    return Admission{.start = start, .most_message_bytes = 100};
  }

  std::counting_semaphore<> cancelled{0};
  std::counting_semaphore<> counted{0};
  std::optional<std::stop_callback<std::function<void()>>> on_cut_off;
  Server server{{.respond = [](const WebRequest&) { return WebResponse{.body = "hello"}; },
                 .admit = [this](const WebRequest& request) { return admit(request); }}};
  Workers workers;
  std::uint16_t port = server.listen(loopback, 0).value();
  std::jthread thread{[this] { server.run(); }};
};

TEST_F(ServerTest, AnswersRequestAfterRequestOnOneConnection) {
  const Client client(port);
  EXPECT_TRUE(client.ask("HEAD / HTTP/1.1").contains("Content-Length: 5"));
  EXPECT_TRUE(client.ask("DELETE / HTTP/1.1").starts_with("HTTP/1.1 405"));
  EXPECT_TRUE(client.ask("GET / HTTP/1.1").starts_with("HTTP/1.1 200"));
  EXPECT_EQ(client.read(5), "hello");
}

TEST_F(ServerTest, DropsWhatIsNoRequestAndGoesOn) {
  EXPECT_EQ(Client(port).ask("nonsense"), "");
  EXPECT_EQ(Client(port).ask("GET / HTTP/1.1\r\nLong: " + std::string(100'000, 'x')), "");
  EXPECT_EQ(Client(port).ask("POST / HTTP/1.1\r\nContent-Length: 4\r\n\r\nbody"), "");
  EXPECT_FALSE(Client(port).upgrade("/other"));
  EXPECT_TRUE(Client(port).upgrade("/echo"));
}

TEST_F(ServerTest, CutsOffAMessageThatIsTooLong) {
  const Client client(port);
  ASSERT_TRUE(client.upgrade("/echo"));
  client.say(std::string(100, 'x'));
  EXPECT_EQ(client.hear(), std::string(100, 'x'));
  client.say(std::string(101, 'x'));
  EXPECT_EQ(client.hear(), "(closed)");
}

TEST_F(ServerTest, SlowWorkHoldsUpNobodyAndEndsWithItsChannel) {
  {
    const Client slow(port);
    const Client quick(port);
    ASSERT_TRUE(slow.upgrade("/echo") && quick.upgrade("/echo"));
    slow.say("wait");
    slow.say("count");
    quick.say("here");
    EXPECT_EQ(quick.hear(), "here");
  }
  EXPECT_TRUE(cancelled.try_acquire_for(patience));
  EXPECT_TRUE(counted.try_acquire_for(patience)) << "what had arrived is still answered";
}

TEST_F(ServerTest, CutsOffAClientThatDoesNotRead) {
  const Client deaf(port);
  ASSERT_TRUE(deaf.upgrade("/echo"));
  for (int times = 0; times < 8; ++times) deaf.say("flood");
  EXPECT_TRUE(cancelled.try_acquire_for(patience));
}

TEST_F(ServerTest, AFailureClosesOnlyItsOwnChannel) {
  const Client client(port);
  ASSERT_TRUE(client.upgrade("/echo"));
  client.say("first");
  client.say("fail");
  EXPECT_EQ(client.hear(), "first");
  EXPECT_EQ(client.hear(), "(closed)");
  EXPECT_TRUE(Client(port).upgrade("/echo"));
}

TEST_F(ServerTest, OpensAndClosesListenersWhileRunning) {
  const auto on_server = [this](auto work) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(work);
    auto result = task->get_future();
    server.post([this, task] { server.after(1ms, [task] { (*task)(); }); });
    return result.get();
  };
  EXPECT_TRUE(on_server([this] { return server.listen(loopback, port); })
                  .error()
                  .english()
                  .contains("in use"));
  EXPECT_FALSE(on_server([this] { return server.listen("a name", 0); }));

  const std::uint16_t second = on_server([this] { return server.listen(loopback, 0); }).value();
  const Client client(second);
  ASSERT_TRUE(client.upgrade("/echo"));
  on_server([&] { server.stop_listening(loopback, second); });
  client.say("still here");
  EXPECT_EQ(client.hear(), "still here");
  EXPECT_TRUE(on_server([&] { return server.listen(loopback, second); }))
      << "the port is free again";
}

}  // namespace
}  // namespace make24
