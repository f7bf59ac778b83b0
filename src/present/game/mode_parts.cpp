#include "present/game/mode_parts.hpp"

#include "engine/expression/printer.hpp"
#include "play/game/lessons/lesson.hpp"
#include "play/game/working.hpp"
#include "play/household/settings.hpp"
#include "present/game/player/settings_page.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

std::string written(const Expression& expression) {
  return print(as_worked(expression), Notation::school);
}

/// One for each mode's view.
class Parts {
 public:
  Parts(const Game& game, const View& view) : game_(game), view_(view) {}

  ModePart operator()(const PracticeView& practice) const {
    PracticePart part{.streak = practice.streak, .pace = pace_field(game_.setup().pace)};
    if (practice.streak > 1) part.streak_text = message("{} in a row", practice.streak);
    if (const auto& strategy = std::get<PracticeOptions>(game_.setup().options).strategy) {
      part.focus = to_message(*strategy);
    }
    return part;
  }

  ModePart operator()(const SprintView& sprint) const {
    return SprintPart{sprint.score, sprint.previous_best > 0
                                        ? message("Best: {}", *sprint.previous_best)
                                        : Message{}};
  }

  ModePart operator()(const DailyView& daily) const {
    return DailyPart{marks(daily.marks, daily.hands), progress(daily.hands)};
  }

  ModePart operator()(const FindAllView& all) const {
    FindAllPart part{.goal = all.goal,
                     .progress = message("{} of {} found", all.found.size(), all.goal),
                     .repeated = all.repeated};
    for (const Expression& found : all.found) part.found.push_back(written(found));
    for (const Expression& missed : all.missed) part.missed.push_back(written(missed));
    if (all.repeated && view_.round && view_.round->attempt) {
      part.repeat = written(*view_.round->attempt);
    }
    return part;
  }

  ModePart operator()(const DuelView& duel) const {
    DuelPart part{.points_to_win = duel.points_to_win};
    for (const std::size_t side : {0, 1}) {
      const Offer buzzer =
          offer_of({Action::Kind::buzz, side}, message("{}: I see it!", duel.names.at(side)),
                   [this](const Action& action) { return game_.allows(action); });
      part.sides.push_back({duel.names.at(side), duel.points.at(side), duel.turn == side, buzzer});
    }
    return part;
  }

  ModePart operator()(const CountdownView& countdown) const {
    CountdownPart part{countdown.total, plural("{} point", "{} points", countdown.total)};
    if (countdown.closest) {
      part.closest = message("Closest: {}, {} away", print(*countdown.closest, Notation::school),
                             distance_of(*countdown.closest, view_.round->facts.puzzle.rules));
    }
    return part;
  }

  ModePart operator()(const LessonView& lesson) const {
    if (std::get<LessonOptions>(game_.setup().options).lesson->is_first_round()) {
      return LessonPart{.guided = true, .skip_link = "#/"};
    }
    return LessonPart{marks(lesson.marks, lesson.hands), progress(lesson.hands), lesson.guided};
  }

 private:
  std::vector<HandMark> marks(const std::vector<Showing>& played, std::size_t hands) const {
    std::vector<HandMark> all;
    all.reserve(hands);
    for (const Showing mark : played) all.push_back(static_cast<HandMark>(mark));
    if (view_.phase != Phase::over) all.push_back(HandMark::current);
    all.resize(hands, HandMark::ahead);
    return all;
  }

  Message progress(std::size_t hands) const {
    return message("Hand {} of {}", view_.round_number, hands);
  }

  const Game& game_;
  const View& view_;
};

}  // namespace

ModePart mode_part(const Game& game, const View& view) {
  return std::visit(Parts(game, view), view.mode);
}

}  // namespace make24
