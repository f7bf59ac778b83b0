// make24-host LAUNCH: the server behind `make24 play` and `make24 serve`. It shows its pages in the
// window or a browser.

#include <csignal>
#include <cstdio>
#include <exception>
#include <optional>
#include <string>

#include "host/child.hpp"
#include "host/host.hpp"
#include "host/notice.hpp"
#include "native/server/network.hpp"
#include "present/protocol/json_reader.hpp"

namespace make24::host {
namespace {

constexpr int bad_usage = 2;
constexpr int system_failed = 3;

void print(std::FILE* stream, const std::string& line) {
  std::fputs((line + '\n').c_str(), stream);
  std::fflush(stream);
}

/// Tries the window, then the browser, and serves until the window closes or a signal comes.
class Show {
 public:
  explicit Show(const Launch& launch)
      : launch_(launch),
        language_(find_language(launch.language).value_or(Language::english)),
        host_(launch) {}

  /// The exit status, or nothing if the last resort is to take over.
  std::optional<int> run() {
    Server& server = host_.server();
    const auto port = launch_.serves_class
                          ? host_.classroom().serve(launch_.port)
                          : server.listen(loopback_address, launch_.port.value_or(0));
    if (!port) {
      tell(message("make24: {}", port.error()));
      return system_failed;
    }
    origin_ = origins_of(loopback_address, *port).front();
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
      server.on_signal(number, [this] { finish(0); });
    }
    server.on_signal(SIGCHLD, [this] { watch_children(); });
    server.post([this] { launch_.window.empty() ? open_browser() : open_window(); });
    server.run();
    return status_;
  }

 private:
  void tell(const Message& note) const { print(stderr, note.in(language_)); }

  void finish(std::optional<int> status) {
    status_ = status;
    host_.server().stop();
  }

  void open_window() {
    window_.emplace(std::vector{launch_.window}).tell(host_.address(origin_));
    watch_children();
  }

  void open_browser() {
    const std::string page = launch_.serves_class ? "contest" : "";
    const std::string address = host_.address(origin_, page);
    if (launch_.serves_class) {
      print(stdout, serving_notice(address, host_.classroom(), language_, launch_.json));
      if (!launch_.json)
        tell(message("Set up the contest at the teacher's address. Ctrl-C stops serving."));
    } else {
      print(stdout, launch_.json ? R"({"url":")" + address + "\"}" : address);
      if (!launch_.json) tell(message("Play at this address in a browser. Ctrl-C stops the game."));
    }
    if (!has_display()) return;
    browser_.emplace(std::vector<std::string>{
        "xdg-open", host_.single_use_address(origin_) + (page.empty() ? "" : "#/" + page)});
    watch_children();
  }

  void watch_children() {
    if (const auto end = window_ ? window_->end() : std::nullopt) {
      const bool was_shown = window_->has_answered();
      window_.reset();
      if (end != Child::End::failed) return finish(0);
      if (was_shown) return finish(system_failed);
      tell(message("The window cannot open, so the game opens in the browser."));
      open_browser();
    } else if (browser_ && browser_->end() == Child::End::failed) {
      browser_.reset();
      if (launch_.last_resort.empty() || host_.has_been_visited()) return;
      tell(message("No browser opens, so the game is played here."));
      finish(std::nullopt);
    }
  }

  const Launch& launch_;
  Language language_;
  Host host_;
  std::string origin_;
  std::optional<Child> window_;
  std::optional<Child> browser_;
  std::optional<int> status_ = 0;
};

int run(const char* argument) {
  const auto launch = read_json<Launch>(argument);
  if (!launch) {
    print(stderr, "This program is a part of make24. Run: make24 play --help");
    return bad_usage;
  }
  if (const auto status = Show(*launch).run()) return *status;
  become(launch->last_resort);
  return system_failed;
}

}  // namespace
}  // namespace make24::host

int main(int count, char** arguments) {
  // A closed pipe, or a file that may not grow, is not the end of the game.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return make24::host::run(count == 2 ? arguments[1] : "");
  } catch (const std::exception& failure) {
    for (const char* piece : {"make24: ", failure.what(), "\n"}) std::fputs(piece, stderr);
    return make24::host::system_failed;
  }
}
