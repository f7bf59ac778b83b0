#include "desktop/models/view_map.hpp"

#include "desktop/models/variants.hpp"
#include "expression/printer.hpp"
#include "game/calendar.hpp"
#include "puzzle/rules.hpp"

namespace make24::desktop {
namespace {

using Kind = Action::Kind;

constexpr Names<Kind, 20> kind_names{"card",  "op",        "open",  "close",        "backspace",
                                     "clear", "type",      "write", "switch_input", "done",
                                     "retry", "answer",    "claim", "hint",         "give_up",
                                     "next",  "set_cards", "buzz",  "pause",        "resume"};
constexpr Names<Phase, 5> phase_names{"playing", "paused", "won", "lost", "finished"};
constexpr Names<Place::State, 4> state_names{"free", "chosen", "used", "gone"};
constexpr Names<Notice::Tone, 4> tone_names{"plain", "hint", "right", "wrong"};
constexpr Names<Mark, 3> mark_names{"won", "hinted", "missed"};

QString name_of(const Action& action) {
  if (action.kind == Kind::op) return qt(print(action.op, Notation::ascii));
  const bool has_index = action.kind == Kind::card || action.kind == Kind::buzz;
  return qt(kind_names.of(action.kind)) + (has_index ? QString::number(action.index) : "");
}

int or_minus_one(const auto& number) { return number ? static_cast<int>(*number) : -1; }

QVariantMap place_map(const Place& place, Faces faces) {
  const Fraction value = place.merged ? place.merged->value() : value_of(place.card, faces);
  return {{"rank", static_cast<int>(place.card.rank)},
          {"suit", static_cast<int>(place.card.suit)},
          {"state", qt(state_names.of(place.state))},
          {"value", qt(print(value, Notation::school))},
          {"working", place.merged ? qt(*place.merged)["parts"] : QStringList()}};
}

QVariantMap round_map(const View& view) {
  const Rules& rules = view.puzzle.rules;
  const bool is_over = view.phase == Phase::won || view.phase == Phase::lost;
  return {
      {"round", static_cast<int>(view.round_number)},
      {"cards", qt(print_cards(view.puzzle.cards))},
      {"target", static_cast<int>(rules.target)},
      {"rules", qt(HouseRules{.rules = rules})},
      {"merging", view.input == Input::merge},
      {"places", list_of(view.places, [&](const Place& at) { return place_map(at, rules.faces); })},
      {"entered", qt(view.entered)},
      {"operator", view.chosen_operator ? name_of(Action::of(*view.chosen_operator)) : ""},
      {"notice", qt(view.notice.text)},
      {"tone", qt(tone_names.of(view.notice.tone))},
      {"attempt", qt(view.attempt)},
      {"solution", view.solution ? qt(*view.solution) : qt(std::span<const Token>())},
      {"steps", view.solution ? list_of(view.solution->steps()) : QVariantList()},
      {"origin", qt(origin_names.of(view.origin))},
      {"level", qt(view.level ? to_message(*view.level) : Message{})},
      {"trait", qt(view.trait ? to_message(*view.trait) : Message{})},
      {"hinted", view.hinted},
      {"roundTime", is_over ? qt(print_minutes(view.round_time)) : ""}};
}

QVariantMap standing_map(const View& view) {
  return {{"score", view.score},
          {"timeAllowed", static_cast<int>(view.time_allowed.count())},
          {"previousBest", or_minus_one(view.previous_best)},
          {"newBest", view.new_best},
          {"marks", list_of(view.marks, [](Mark mark) { return qt(mark_names.of(mark)); })},
          {"totalTime", qt(print_minutes(view.total_time))},
          {"shareable", qt(view.shareable)},
          {"goal", static_cast<int>(view.goal)},
          {"found", list_of(view.found)},
          {"missed", list_of(view.missed)},
          {"repeated", or_minus_one(view.repeated)},
          {"points", QVariantList{view.duel.points[0], view.duel.points[1]}},
          {"pointsToWin", view.duel.points_to_win},
          {"turn", or_minus_one(view.duel.turn)},
          {"winner", or_minus_one(view.duel.winner)}};
}

}  // namespace

QVariantMap view_map(const std::optional<View>& game) {
  const View view = game.value_or(View{});
  QVariantMap offered;
  for (const Action& action : view.offered) offered[name_of(action)] = true;
  if (view.takes_cards) offered[name_of({Kind::set_cards})] = true;

  QVariantMap map{{"mode", game ? qt(mode_names.of(view.mode)) : ""},
                  {"phase", qt(phase_names.of(view.phase))},
                  {"offered", offered}};
  map.insert(round_map(view));
  map.insert(standing_map(view));
  return map;
}

std::optional<Action> action_named(const QString& name) {
  for (const Operator op : every_operator) {
    if (name == name_of(Action::of(op))) return Action::of(op);
  }
  const bool has_index = !name.isEmpty() && name.back().isDigit();
  const auto kind = kind_names.find(name.chopped(has_index ? 1 : 0).toStdString());
  if (!kind) return std::nullopt;
  return Action{*kind, static_cast<std::size_t>(has_index ? name.back().digitValue() : 0)};
}

}  // namespace make24::desktop
