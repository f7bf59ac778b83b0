#include "present/protocol/routes.hpp"

#include <exception>
#include <new>
#include <utility>

#include "engine/text/unicode.hpp"

namespace make24 {

std::string Routes::answer(std::string_view request, const Budget& budget) const {
  std::int64_t id = 0;
  Call call{.budget = budget};
  Reply<std::string> screen;
  const auto dispatch = [&](const JsonReader& json) {
    std::string name;
    std::string language;
    if (const auto value = json.member("id")) value->read(id);
    if (const auto value = json.member("language")) value->read(language);
    if (const auto value = json.member("route")) value->read(name);
    call.language = find_language(language).value_or(Language::english);
    if (json.has_failed()) return;
    if (keeper_) keeper_->catch_up();
    const auto route = routes_.find(name);
    const auto body = json.member("body");
    screen = route == routes_.end()
                 ? std::unexpected(message("There is no request “{}”.", excerpt(name)))
                 : route->second.run(body ? &*body : nullptr, call);
  };
  try {
    if (Message fault = JsonReader::parse(request, dispatch); !fault.empty()) {
      screen = std::unexpected(std::move(fault));
    }
  } catch (const std::bad_alloc&) {
    screen = std::unexpected(message("Out of memory."));
  } catch (const std::exception& error) {
    screen = std::unexpected(message("Something went wrong: {}", excerpt(error.what())));
  }

  JsonWriter reply(call.language);
  reply.open('{');
  reply.key("id");
  reply.write(id);
  reply.key(screen ? "screen" : "error");
  screen ? reply.write_raw(*screen) : reply.write(screen.error());
  reply.key("warnings");
  reply.write(keeper_ ? keeper_->take_warnings() : std::vector<Message>{});
  if (keeper_ && !keeper_->is_saved()) {
    reply.key("unsaved");
    reply.write(true);
  }
  reply.close('}');
  return reply.take();
}

std::vector<std::string_view> Routes::names() const {
  std::vector<std::string_view> all;
  all.reserve(routes_.size());
  for (const auto& [name, route] : routes_) all.push_back(name);
  return all;
}

void Routes::declare(TypeScript& types) const {
  for (const auto& [name, route] : routes_) route.declare(name, types);
}

}  // namespace make24
