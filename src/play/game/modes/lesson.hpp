#pragma once

#include <algorithm>

#include "engine/expression/printer.hpp"
#include "play/game/game.hpp"
#include "play/game/lessons/lesson.hpp"

namespace make24 {

/// A few hands for one strategy, with less help each time.
class LessonGame : public Game {
 public:
  /// The guided first round is the one that suits the player's house rules.
  LessonGame(const Setup& given, const Lesson& lesson)
      : LessonGame(lesson.is_first_round() ? first_round(given.house.rules) : lesson, given) {}

  const Lesson& lesson() const { return lesson_; }
  std::size_t hands() const { return hands_.size(); }
  bool is_guided() const { return present_->help == LessonHelp::guided; }
  int stars() const { return stars_for(marks()); }
  /// All three stars, with every hand won in the way that the lesson teaches.
  bool is_mastered() const {
    return stars() == most_stars && std::ranges::count(played(), 0, &PlayedRound::points) == 0;
  }

 private:
  LessonGame(const Lesson& lesson, Setup given)
      : Game(Mode::lesson, under_rules_of(lesson, std::move(given))), lesson_(lesson) {
    Random random(setup().seed);
    hands_ = deal_lesson(lesson, random);
  }

  static Setup under_rules_of(const Lesson& lesson, Setup setup) {
    setup.house = {lesson.size, lesson.highest, lesson.impossible_hands, lesson.rules};
    return setup;
  }

  /// Tells the next tap of a step, for a child who can hardly read.
  static Notice next_tap(const Step& step, const EntryView& entry) {
    const auto tap_card = [&](const Fraction& value) {
      std::size_t place = 0;
      while (place + 1 < entry.places.size() &&
             (entry.places[place].state != Place::State::free || entry.value_at(place) != value)) {
        ++place;
      }
      return Notice{.tone = Notice::Tone::hint,
                    .text = message("Tap {}", print(value, Notation::school)),
                    .key = Action::card(place)};
    };

    const bool either_way = step.op == Operator::add || step.op == Operator::multiply;
    const std::optional<Fraction> chosen =
        entry.entered.empty() ? std::nullopt : std::optional(entry.entered.front().value);
    if (chosen != step.left && !(either_way && chosen == step.right)) {
      if (!entry.chosen_operator) return tap_card(step.left);
      // An operator is already chosen, so tapping the right card now would make a wrong step.
      return {
          .tone = Notice::Tone::hint, .text = message("Tap Undo"), .key = Action{Kind::backspace}};
    }
    if (entry.chosen_operator == step.op)
      return tap_card(chosen == step.left ? step.right : step.left);
    return {.tone = Notice::Tone::hint,
            .text = message("Tap {}", print(step.op, Notation::school)),
            .key = Action::of(step.op)};
  }

  Result<Hand> deal(Random& /*random*/) override {
    const LessonHand& hand = hands_.at(marks().size());
    return Hand{.cards = hand.cards,
                .rules = lesson_.rules,
                .origin = hand.help == LessonHelp::none ? Origin::dealt : Origin::guided,
                .strategy = hand.strategy,
                .may_be_impossible = lesson_.impossible_hands};
  }

  void on_deal() override {
    present_ = &hands_.at(marks().size());
    round().teach({shows_idea() ? present_->idea : Message{}, lesson_.suits});
  }

  /// A saved game may hold other cards than this release deals.
  bool shows_idea() const {
    return present_->help == LessonHelp::idea && present_->cards == round().hand().cards;
  }

  bool has(Kind kind) const override {
    const bool is_help = kind == Kind::hint || kind == Kind::give_up;
    return !(is_help && is_guided()) && Game::has(kind);
  }

  void on_answer(const Ruling& ruling) override {
    if (ruling.judgement.verdict != Verdict::correct) return;
    // Telling an impossible hand is learnt only if it was no guess after a wrong one.
    const bool is_learnt = lesson_.impossible_hands ? round().record().wrong_tries == 0
                                                    : lesson_.is_used_in(*ruling.expression);
    end_round(Ending::won, is_learnt ? 1 : 0);
  }

  bool is_decided() const override { return marks().size() >= hands_.size(); }

  void on_round_end(const RoundRecord& /*record*/) override {
    if (!is_decided() || lesson_.is_first_round()) return;
    record_match(stars(), time_played(), std::string(lesson_.key));
  }

  Notice guide(const EntryView& entry) const {
    const Hint& advice = round().advice();
    if (advice.go_back > 0) {
      return {.tone = Notice::Tone::hint,
              .text = message("Not this way. Tap Undo"),
              .key = Action{Kind::backspace}};
    }
    if (advice.next && entry.input == Input::merge) return next_tap(*advice.next, entry);
    if (advice.outcome == Outcome::impossible) {
      return {.tone = Notice::Tone::hint, .text = present_->idea, .key = Action{Kind::claim}};
    }
    return {Notice::Tone::hint, advice.clues.back().text, {}, advice.clues.back().numbers};
  }

  void show(View& view) const override {
    if (view.phase != Phase::playing) return;
    Notice& notice = view.round->notice;
    if (is_guided() && notice.tone == Notice::Tone::wrong) {
      notice.key = {Kind::retry};
    } else if (is_guided()) {
      const Message refusal = notice.text;
      notice = guide(view.round->entry);
      notice.text = sentences({refusal, notice.text});
    } else if (notice.text.empty() && shows_idea()) {
      notice = {Notice::Tone::hint, present_->idea, {}, present_->idea_numbers};
    }
  }

  const Lesson& lesson_;
  std::vector<LessonHand> hands_;
  const LessonHand* present_ = nullptr;
};

}  // namespace make24
