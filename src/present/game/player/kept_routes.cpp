#include "present/game/player/kept_routes.hpp"

namespace make24 {

void add_kept_routes(Routes& routes, Kept& kept) {
  routes.add<KeptQuery>("kept.show", [&](const KeptQuery& query, const Call&) -> Reply<KeptScreen> {
    KeptScreen screen;
    for (const auto& [name, text] : kept.all(query.prefix)) screen.texts.push_back({name, text});
    return screen;
  });
  routes.add<KeptText>("kept.put", [&](const KeptText& given, const Call&) -> Reply<Nothing> {
    constexpr std::size_t longest = 4'000'000;
    if (!is_kept_name(given.name) || given.text.size() > longest) {
      return std::unexpected(message("This is too long to be saved."));
    }
    if (!given.only_if_new || kept.find(given.name).empty()) kept.put(given.name, given.text);
    return {};
  });
}

}  // namespace make24
