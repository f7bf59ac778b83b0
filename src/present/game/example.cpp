#include "present/game/example.hpp"

#include "play/game/entry.hpp"

namespace make24 {
namespace {

/// The place of a number on the table, other than `taken`.
std::size_t place_of(const Fraction& number, const EntryView& table,
                     std::optional<std::size_t> taken) {
  for (std::size_t at = 0; at < table.places.size(); ++at) {
    const bool is_there = at != taken && table.places[at].state != Place::State::gone;
    if (is_there && table.value_at(at) == number) return at;
  }
  return 0;
}

}  // namespace

std::vector<ExampleFrame> example_frames(const Lesson& lesson, CardLook look) {
  const WorkedExample& example = lesson.example;
  Entry entry(example.cards, lesson.rules, Input::merge);
  std::vector<ExampleFrame> frames;
  const auto show = [&](const Message& text, const std::optional<Step>& made) {
    Notice lit;
    if (made) lit.numbers = {made->value};
    if (!made && frames.empty() && !example.steps.empty()) {
      lit.numbers = {example.steps.front().step.left, example.steps.front().step.right};
    }
    frames.push_back({table_cards(
                          entry.view(), lit, [](const Action&) { return false; }, look),
                      text, made ? std::optional(step_tile(*made)) : std::nullopt});
  };

  show(example.opening, {});
  for (const auto& [step, text] : example.steps) {
    const std::size_t left = place_of(step.left, entry.view(), {});
    const std::size_t right = place_of(step.right, entry.view(), left);
    // The last tap deselects the new number.
    for (const Action& tap :
         {Action::card(left), Action::of(step.op), Action::card(right), Action::card(right)}) {
      if (entry.allows(tap)) entry.apply(tap);
    }
    show(text, step);
  }
  if (!example.closing.empty()) show(example.closing, {});
  return frames;
}

}  // namespace make24
