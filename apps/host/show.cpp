#include "host/show.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

#include "host/host.hpp"
#include "host/notice.hpp"
#include "native/server/network.hpp"
#include "platform/file.hpp"
#include "platform/machine.hpp"
#include "platform/process.hpp"
#include "platform/signals.hpp"

namespace make24::host {
namespace {

using platform::Child;
using platform::Stream;
using Purpose = Launch::Purpose;

/// How often it looks for a signal, and for the end of the window or the browser's launcher.
constexpr std::chrono::milliseconds watch_interval{50};

Message advice(bool has_class) {
  if (has_class)
    return message("Set up the contest at the teacher's address. Ctrl-C stops serving.");
  if (!platform::has_own_console())
    return message("Play at this address in a browser. Ctrl-C stops the game.");
  return message(
      "\nmake24 is opening in your browser, at the address above.\n"
      "Leave this window open while you use it. To stop make24, close this window.");
}

class Show {
 public:
  explicit Show(const Launch& launch) : launch_(launch), host_(launch) {}

  Shown run() {
    Server& server = host_.server();
    const auto port = launch_.purpose == Purpose::classroom
                          ? host_.classroom().serve(launch_.port)
                          : server.listen(loopback_address, launch_.port.value_or(0));
    if (!port) {
      tell(message("make24: {}", port.error()));
      return Shown::failed;
    }
    origin_ = origins_of(loopback_address, *port).front();
    quit_ = platform::quit_on_signals();
    launch_.purpose == Purpose::window ? open_window() : open_browser();
    keep_watching();
    server.run();
    platform::end_on_signals();  // A second signal ends a process that is slow to finish.
    return *shown_;
  }

 private:
  void tell(const Message& note) const {
    write_to(Stream::error, note.in(launch_.language) + '\n');
  }

  void open_window() {
    const auto start_window = platform::find_companion("make24-window");
    if (!start_window) return open_browser();
    window_ = start_window({}, Child::Kind::detached);
    window_->tell(host_.address(origin_) + '\n');
  }

  void open_browser() {
    const bool has_class = launch_.purpose == Purpose::classroom;
    const std::string address = host_.address(origin_, has_class ? "contest" : "");
    const std::string notice =
        has_class      ? serving_notice(address, host_.classroom(), launch_.language, launch_.json)
        : launch_.json ? R"({"url":")" + address + "\"}"
                       : address;
    write_to(Stream::output, notice + '\n');
    if (!launch_.json) tell(advice(has_class));
    if (!platform::has_display()) return;
    has_browser_failed_ = platform::open_in_browser(host_.single_use_address(origin_) +
                                                    (has_class ? "#/contest" : ""));
  }

  void keep_watching() {
    watch();
    if (shown_) return host_.server().stop();
    host_.server().after(watch_interval, [this] { keep_watching(); });
  }

  void watch() {
    if (quit_.stop_requested()) {
      shown_ = Shown::done;
    } else if (window_ && window_->end()) {
      const bool has_failed = window_->end()->has_failed();
      const bool was_shown = window_->has_answered();
      window_.reset();
      if (!has_failed || was_shown) {
        shown_ = has_failed ? Shown::failed : Shown::done;
        return;
      }
      tell(message("The window cannot open, so the game opens in the browser."));
      open_browser();
    } else if (has_browser_failed_ && has_browser_failed_()) {
      has_browser_failed_ = {};
      if (launch_.purpose == Purpose::window && !host_.has_been_visited()) shown_ = Shown::nowhere;
    }
  }

  const Launch& launch_;
  Host host_;
  std::string origin_;
  std::stop_token quit_;
  std::unique_ptr<Child> window_;
  std::function<bool()> has_browser_failed_;
  std::optional<Shown> shown_;
};

}  // namespace

Shown show(const Launch& launch) {
  platform::prepare_for_failed_writes(true);
  return Show(launch).run();
}

}  // namespace make24::host
