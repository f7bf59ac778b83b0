#include "host/host.hpp"

#include <cstddef>
#include <memory>
#include <utility>

#include "host/files.hpp"
#include "native/server/guard.hpp"
#include "native/store/file_store.hpp"
#include "platform/machine.hpp"
#include "play/household/launch_options.hpp"
#include "present/game/game_facade.hpp"
#include "present/tools/tools.hpp"

namespace make24::host {
namespace {

/// Larger than any file that the facade accepts, so that the facade can explain the refusal.
constexpr std::size_t most_owner_bytes = std::size_t{1} << 29;

std::string class_address_of(const Launch& launch) {
  const std::string usual = platform::variable({"MAKE24_SERVE_HOST"});
  return launch.class_address.value_or(usual.empty() ? "0.0.0.0" : usual);
}

WebResponse redirect_to(std::string address) {
  return {.status = WebStatus::see_other,
          .headers = {{"Location", std::move(address)}, {"Cache-Control", "no-store"}}};
}

Workers::Answerer make_tools() {
  return [routes = tool_routes()](std::string_view request, std::stop_token closed) {
    return routes.answer(request, {.threads = 0, .stop = std::move(closed)});
  };
}

}  // namespace

Host::Host(const Launch& launch)
    : key_(random_key()),
      seed_(launch.seed),
      options_(launch.options),
      class_address_(class_address_of(launch)),
      server_({.respond = [this](const WebRequest& request) { return respond(request); },
               .admit = [this](const WebRequest& request) { return admit(request); }}) {}

Classroom& Host::classroom() {
  return classroom_ ? *classroom_ : classroom_.emplace(server_, class_address_);
}

std::string Host::address(const std::string& origin, const std::string& page) const {
  return origin + '/' + page + "?key=" + key_;
}

std::string Host::single_use_address(const std::string& origin) {
  ticket_ = random_key();
  return origin + "/?ticket=" + ticket_;
}

WebResponse Host::respond(const WebRequest& request) {
  if (request.from_loopback && is_same_key(request.parameter("ticket"), ticket_)) {
    ticket_.clear();
    return redirect_to(address(""));
  }
  if (request.path == "/join" || request.path == "/contest") {
    return serve_file(interface_files(), {.path = "/"});
  }
  if (request.path == "/join/" || (request.path == "/" && !is_from_this_computer(request))) {
    return redirect_to("/join");
  }
  if (request.path + '/' == site_path) return redirect_to(site_path);
  if (classroom_ && request.path.starts_with(site_path)) {
    return serve_file(site_files(), {.path = request.path.substr(request.path.find('/', 1))});
  }
  return serve_file(interface_files(), request);
}

std::optional<Admission> Host::admit(const WebRequest& request) {
  // Ignore anything after a second slash: a page adds a suffix so that each retry has its own URL.
  const std::string line = request.path.substr(0, request.path.find('/', 1));
  if (line == "/pupil" && classroom_) return classroom_->admit_visitor(request);
  if (!is_from_owner(request, key_)) return {};
  if (line == "/teacher") return classroom().admit_teacher();
  const bool is_game = request.path == "/game";
  if (!is_game && request.path != "/tools") return {};
  has_been_visited_ = true;
  const auto start = [this, is_game](Channel channel) {
    return workers_.start(std::move(channel),
                          [this, is_game] { return is_game ? make_game() : make_tools(); });
  };
  return Admission{start, most_owner_bytes, most_owner_bytes};
}

Workers::Answerer Host::make_game() {
  const auto facade = std::make_shared<GameFacade>(environment_of_this_computer(seed_));
  const std::scoped_lock lock(options_mutex_);
  adopt_options(facade->household(), options_);
  return [this, facade](std::string_view request, const std::stop_token& /*closed*/) {
    std::string reply = facade->routes().answer(request);
    const std::scoped_lock dropping(options_mutex_);
    drop_overruled(options_, facade->household());
    return reply;
  };
}

}  // namespace make24::host
