#include "play/game/modes/find_all.hpp"

#include <fmt/format.h>

#include "present/game/modes/parts.hpp"

namespace make24 {
namespace {

void dress_find_all(GameScreen& screen, const Game& game, const View& view) {
  const auto& search = static_cast<const FindAllGame&>(game);
  const std::size_t count = search.found().size();
  FoundPart part{.repeated = search.repeated()};
  if (view.round) {
    for (const Expression& found : search.found()) part.found.push_back(as_shown(found));
    for (const Expression& missed : search.missed()) part.missed.push_back(as_shown(missed));
    if (part.repeated && view.round->attempt) part.repeat = as_shown(*view.round->attempt);
  }
  const Message progress = message("{} of {} found", count, search.goal());
  screen.part = {
      .score = {{ScoreIcon::search, fmt::format("{} / {}", count, search.goal()), progress}},
      .progress = progress,
      .found = std::move(part),
      .small_wins = screen.ending ? 0 : static_cast<int>(count)};
  if (screen.ending) screen.ending->headline = view.round->notice.text;
}

}  // namespace

extern constexpr ModeDescriptor find_all_mode{
    .mode = Mode::find_all,
    .screen = "find-all",
    .title = phrase("Find them all"),
    .tile_note = phrase("One hand, many ways"),
    .rules = phrase("Find every different solution. The same steps in another order count as one."),
    .plan = [](const LinkValues&) -> Reply<GamePlan> { return plan_for<FindAllGame>(); },
    .dress = dress_find_all};

}  // namespace make24
