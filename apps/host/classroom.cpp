#include "host/classroom.hpp"

#include <chrono>
#include <random>
#include <utility>

#include "host/files.hpp"
#include "native/server/guard.hpp"
#include "native/server/network.hpp"
#include "native/store/contest_folder.hpp"
#include "native/store/file_store.hpp"

namespace make24::host {
namespace {

using namespace std::chrono;

/// A browser keeps a pupil's key per origin, so the port should be the same after a restart.
constexpr std::uint16_t usual_port = 2424;
constexpr std::uint16_t spare_ports = 20;
constexpr milliseconds tick_interval{200};
constexpr std::size_t most_teacher_message_bytes = std::size_t{1} << 16;
constexpr std::size_t most_teacher_backlog_bytes = std::size_t{1} << 28;
constexpr std::size_t most_visitor_backlog_bytes = std::size_t{1} << 17;

class HallConversation : public Conversation {
 public:
  HallConversation(const std::shared_ptr<Hall>& hall, Hall::LineId id) : hall_(hall), id_(id) {}
  ~HallConversation() override {
    if (const auto hall = hall_.lock()) hall->disconnect(id_);
  }

  void receive(std::string text) override {
    if (const auto hall = hall_.lock()) hall->receive(id_, text);
  }

 private:
  std::weak_ptr<Hall> hall_;
  Hall::LineId id_;
};

Hall::Line line_of(Channel channel) { return {std::move(channel.send), std::move(channel.close)}; }

}  // namespace

Classroom::Classroom(Server& server, std::string address)
    : server_(server), address_(std::move(address)), hall_(std::make_shared<Hall>(services())) {
  keep_ticking();
}

HallServices Classroom::services() {
  return {.shelf = std::make_shared<ContestFolder>(data_folder() / "contests"),
          .steady_clock = [] { return floor<Duration>(steady_clock::now().time_since_epoch()); },
          .seconds_since_1970 =
              [] { return floor<seconds>(system_clock::now()).time_since_epoch().count(); },
          .secret_number =
              [] {
                std::random_device system;
                return std::uniform_int_distribution<std::uint64_t>()(system);
              },
          .open_doors = [this]() -> Reply<std::vector<std::string>> {
            if (const auto listening = listen({}); !listening)
              return std::unexpected(listening.error());
            return origins();
          },
          .close_doors =
              [this] {
                if (!port_ || is_for_good_) return;
                server_.stop_listening(address_, *port_);
                port_.reset();
              },
          .has_site = !site_files().empty()};
}

std::expected<void, Message> Classroom::listen(std::optional<std::uint16_t> port) {
  if (port_) return {};
  auto bound = server_.listen(address_, port.value_or(usual_port));
  for (std::uint16_t next = 1; !bound && !port && next <= spare_ports; ++next) {
    if (const auto spare = server_.listen(address_, usual_port + next)) bound = spare;
  }
  if (!bound) return std::unexpected(bound.error());
  port_ = *bound;
  return {};
}

std::expected<std::uint16_t, Message> Classroom::serve(std::optional<std::uint16_t> port) {
  if (const auto listening = listen(port); !listening) return std::unexpected(listening.error());
  is_for_good_ = true;
  hall_->take_up_interrupted();
  const std::uint16_t bound = port_.value_or(0);
  if (is_every_address(address_) || address_ == loopback_address) return bound;
  return server_.listen(loopback_address, bound);
}

std::vector<std::string> Classroom::origins() const {
  return port_ ? origins_of(address_, *port_) : std::vector<std::string>{};
}

Admission Classroom::admit_teacher() {
  const auto start = [this](Channel channel) {
    return std::make_unique<HallConversation>(hall_,
                                              hall_->connect_teacher(line_of(std::move(channel))));
  };
  return {start, most_teacher_message_bytes, most_teacher_backlog_bytes};
}

std::optional<Admission> Classroom::admit_visitor(const WebRequest& request) {
  if (!port_ || !is_from_own_page(request)) return {};
  const auto start = [this, address = request.peer](Channel channel) {
    return std::make_unique<HallConversation>(
        hall_, hall_->connect_visitor(line_of(std::move(channel)), address));
  };
  return Admission{start, most_visitor_message_bytes, most_visitor_backlog_bytes};
}

void Classroom::keep_ticking() {
  hall_->tick();
  server_.after(tick_interval, [this] { keep_ticking(); });
}

}  // namespace make24::host
