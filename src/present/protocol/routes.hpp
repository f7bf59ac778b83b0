#pragma once

#include <expected>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "make24/solve.hpp"
#include "present/protocol/json_reader.hpp"
#include "present/protocol/json_writer.hpp"
#include "present/protocol/typescript.hpp"

namespace make24 {

/// A screen, or why the request was refused.
template <class Screen>
using Reply = std::expected<Screen, Message>;

/// What comes with every request.
struct Call {
  Language language = Language::english;
  Budget budget;  ///< From the host, which cancels long work through it.
};

/// The facade: JSON requests in, worded screens out.
///
///     {"id": 7, "route": "game.move", "language": "zh", "body": {…}}
///     {"id": 7, "screen": {…}, "warnings": […]}  or  {"id": 7, "error": "…", "warnings": […]}
///
/// A reply also has `"unsaved": true` for as long as something could not be saved.
class Routes {
 public:
  /// `handle` takes `(const Request&, const Call&)` and returns a `Reply`. It runs only on a
  /// request that is well formed.
  template <class Request, class Handler>
  void add(std::string_view name, Handler handle) {
    using Screen = std::invoke_result_t<Handler, const Request&, const Call&>::value_type;
    Route& route = routes_[name];
    route.run = [handle](const JsonReader* body, const Call& call) -> Reply<std::string> {
      Request request{};
      if (body != nullptr) body->read(request);
      if (body != nullptr && body->has_failed()) return {};
      const Reply<Screen> reply = handle(request, call);
      if (!reply) return std::unexpected(reply.error());
      return write_json(*reply, call.language);
    };
#ifndef __EMSCRIPTEN__  // The browser need not download the types' names.
    route.declare = [](std::string_view own_name, TypeScript& types) {
      types.add_route(own_name, types.type<Request>(), types.type<Screen>());
    };
#endif
  }

  /// For routes that have a store.
  struct Keeper {
    std::function<void()> catch_up;                       ///< Before each request.
    std::function<std::vector<Message>()> take_warnings;  ///< After it.
    std::function<bool()> is_saved;
  };
  void keep_with(Keeper keeper) { keeper_ = std::move(keeper); }

  /// Never throws. It may run on several threads at once if the handlers may.
  std::string answer(std::string_view request, const Budget& budget = {}) const;

  bool has(std::string_view name) const { return routes_.contains(name); }
  std::vector<std::string_view> names() const;
  void declare(TypeScript& types) const;

 private:
  struct Route {
    std::function<Reply<std::string>(const JsonReader*, const Call&)> run;
    void (*declare)(std::string_view, TypeScript&) = nullptr;
  };

  std::map<std::string_view, Route> routes_;
  std::optional<Keeper> keeper_;
};

}  // namespace make24
