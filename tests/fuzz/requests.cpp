#include <fmt/format.h>

#include <chrono>
#include <memory>
#include <nlohmann/json.hpp>
#include <ranges>
#include <string>

#include "fuzz.hpp"
#include "play/household/history/memory_store.hpp"
#include "present/game/game_facade.hpp"
#include "present/tools/tools.hpp"

using namespace make24;

// What a page sends to the facade. Each line is a route, a space and a body, or else a whole
// request. Every reply is JSON with a screen or an error, and no exception lies behind it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace std::chrono_literals;
  static const Routes tools = tool_routes();
  Duration now{};
  const GameFacade facade({.store = std::make_shared<MemoryStore>(),
                           .steady_clock = [&now] { return now; },
                           .calendar = [] { return Timestamp{.date = std::chrono::sys_days()}; }});

  for (const auto part : std::views::split(as_text(bytes, size), '\n')) {
    const std::string_view line(part.begin(), part.end());
    const std::string_view route = line.substr(0, line.find(' '));
    const Routes& routes = tools.has(route) ? tools : facade.routes();
    const std::string request =
        routes.has(route)
            ? fmt::format(R"({{"id": 1, "route": "{}", "language": "{}", "body":{}}})", route,
                          size % 4 == 0 ? "zh" : "en", line.substr(route.size()))
            : std::string(line);
    const auto reply = nlohmann::json::parse(routes.answer(request, {.timeout = 20ms}));
    require(reply.contains("screen") != reply.contains("error"));
    require(!reply.value("error", std::string()).starts_with("Something went wrong"));
    now += line.size() * 100ms;
  }
  return 0;
}
