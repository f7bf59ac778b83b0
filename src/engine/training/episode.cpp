#include "engine/training/episode.hpp"

#include <algorithm>
#include <utility>

#include "engine/expression/equation.hpp"
#include "engine/positions/way_to_target.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/claim.hpp"
#include "engine/referee/markers.hpp"
#include "engine/referee/referee.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "engine/training/numbers_left.hpp"
#include "engine/training/step_text.hpp"

namespace make24 {
namespace {

/// Lexes the place of a response's action: its last answer tag, or else the last line outside its
/// thinking, or the box in that line.
Symbols find_action(Passage& passage) {
  const Outline outline(passage.text);
  if (!outline.tagged.empty()) {
    passage.read(outline.tagged.back());
    return without_asides(passage.symbols);
  }
  for (const Span part : outline.reply) passage.read(part);
  std::erase_if(passage.symbols, [](const Symbol& each) { return each.form == Symbol::Form::tag; });
  Symbols line = passage.symbols;
  for (const Symbol& symbol : passage.symbols) {
    if (symbol.starts_line) line = {&symbol, line.data() + line.size()};
  }
  if (passage.boxes.empty()) return without_asides(line);

  const Span box = passage.boxes.back();
  const auto from = [&](std::size_t byte) {
    return std::ranges::find_if(line, [&](const Symbol& each) { return each.span.begin >= byte; });
  };
  const Symbols boxed(from(box.begin), from(box.end));
  const bool is_a_result =
      boxed.begin() != line.begin() && boxed.begin()[-1].kind == Symbol::Kind::equals;
  return without_asides(boxed.empty() || is_a_result ? line : boxed);
}

/// The hand as a claim may name it.
Puzzle puzzle_of_hand(const State& hand) {
  Puzzle puzzle{.rules = hand.rules()};
  for (const Fraction& number : hand.position()) {
    if (const auto words = number.words()) puzzle.cards.push_back(words->numerator);
  }
  return puzzle;
}

class Umpire {
 public:
  Umpire(Episode& episode, const EpisodeOptions& options)
      : episode_(episode), options_(options), rules_(episode.path.front().rules()) {}

  Feedback judge(std::string_view response) {
    Passage passage{response, rules_.faces};
    Symbols action = find_action(passage);
    if (action.empty()) return refuse(to_message(Error{ErrorCode::empty}));
    if (action.size() == 3 && action[0].kind == Symbol::Kind::open &&
        action[2].kind == Symbol::Kind::close) {
      action = action.subspan(1, 1);
    }
    if (is_among(text_at(response, span_of(action)), vocabulary::undo)) return undo();
    if (is_claim(passage, action, puzzle_of_hand(episode_.path.front()))) return claim();
    // Where cards may be left out, a card that is the target needs no step.
    if (now().is_won() && bare_number(passage, action) == rules_.target) {
      return conclude({});
    }
    auto taken = try_step(now(), passage, action);
    return taken ? advance(std::move(*taken)) : refuse(taken.error());
  }

 private:
  const State& now() const { return episode_.path.back(); }

  Message shown(const Message& line) const {
    return with_numbers_left(line, print_numbers(now().position()));
  }

  Feedback refuse(const Message& fault) const { return {shown(fault), 0, fault}; }

  Feedback undo() {
    if (episode_.path.size() == 1) return refuse(message("There is no step to undo."));
    episode_.path.pop_back();
    return {shown(message("The last step is undone."))};
  }

  /// A claim is about the hand that was dealt, or a step into a dead end would make it true.
  Feedback claim() {
    const auto solvable = is_in_reach(episode_.path.front().position(), rules_, options_.budget);
    (solvable ? episode_.is_terminated : episode_.is_truncated) = true;
    if (!solvable) return {to_message(solvable.error())};
    const Verdict verdict = *solvable ? Verdict::wrong_claim : Verdict::correct;
    return {to_message(Judgement{verdict}, rules_), *solvable ? 0.0 : 1.0};
  }

  Feedback advance(StepTaken taken) {
    episode_.path.push_back(std::move(taken.next));
    Feedback feedback{shown(verbatim(print(taken.step, Notation::ascii)))};
    const std::size_t steps = episode_.path.size() - 1;
    if (options_.step_reward != 0 && steps > episode_.steps_paid &&
        is_in_reach(now().position(), rules_, options_.budget).value_or(false)) {
      episode_.steps_paid = steps;
      feedback.reward = options_.step_reward;
    }
    return now().answer() == nullptr ? feedback : conclude(feedback);
  }

  Feedback conclude(const Feedback& feedback) {
    episode_.is_terminated = true;
    const Judgement judgement{.verdict = now().is_won() ? Verdict::correct : Verdict::wrong_value,
                              .value = now().answer()->value().to_string()};
    return {sentences({feedback.text, to_message(judgement, rules_)}),
            feedback.reward + (now().is_won() ? 1 : 0)};
  }

  Episode& episode_;
  const EpisodeOptions& options_;
  Rules rules_;
};

}  // namespace

Message briefing(const State& hand, const EpisodeOptions& options) {
  const Rules& rules = hand.rules();
  return sentences(
      {message("Make {} from {}.", rules.target, print_numbers(hand.position())),
       may_leave_cards(rules) ? Message{} : message("Use each card exactly once."), notes_on(rules),
       message("In each turn, write one step that joins two of the numbers with one of {}.",
               signs_of(rules)),
       message("Its result takes their place."),
       message("Write “undo” to take a step back, or “none” if the hand has no solution."),
       options.max_turns ? plural("You have {} turn.", "You have {} turns.", *options.max_turns)
                         : Message{}});
}

Feedback take_turn(Episode& episode, std::string_view response, const EpisodeOptions& options) {
  if (episode.is_terminated || episode.is_truncated) {
    const Message over = message("This hand is over.");
    return {over, 0, over};
  }
  Feedback feedback = Umpire(episode, options).judge(response);
  if (++episode.turns == options.max_turns && !episode.is_terminated) {
    episode.is_truncated = true;
    feedback.text = sentences({feedback.text, message("No turn is left.")});
  }
  return feedback;
}

}  // namespace make24
