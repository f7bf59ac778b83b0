#include "play/game/round.hpp"

#include <algorithm>
#include <limits>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/expression/printer.hpp"
#include "engine/positions/next_steps.hpp"
#include "engine/positions/position_text.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/countdown/nearest.hpp"
#include "play/game/working.hpp"

namespace make24 {
namespace {

using Kind = Action::Kind;
using Tone = Notice::Tone;

bool is_unreadable(Verdict verdict) {
  return verdict == Verdict::too_large || verdict == Verdict::no_answer ||
         verdict == Verdict::syntax;
}

}  // namespace

std::int64_t distance_of(const Fraction& value, const Rules& rules) {
  const Fraction gap = value - rules.target;
  const auto words = (gap.is_negative() ? -gap : gap).words();
  return words ? words->numerator : std::numeric_limits<std::int64_t>::max();
}

Result<Round> Round::start(Hand hand, Input input, std::stop_token stop) {
  if (auto fault = find_fault(puzzle_of(hand.cards, hand.rules))) return std::unexpected(*fault);
  Round round(std::move(hand), input, std::move(stop));
  if (auto fault = round.assess_hand()) return std::unexpected(*fault);
  return round;
}

Round::Round(Hand hand, Input input, std::stop_token stop)
    : hand_(std::move(hand)),
      stop_(std::move(stop)),
      entry_(hand_.cards, hand_.rules, input),
      record_{.origin = hand_.origin, .puzzle = puzzle_of(hand_.cards, hand_.rules)} {}

/// Dealt hands take milliseconds; only a huge hand that the player sets can come near this.
Budget Round::patience() const { return {.timeout = std::chrono::seconds(20), .stop = stop_}; }

std::optional<Error> Round::assess_hand() {
  if (hand_.closeness_counts) {
    solution_ = find_nearest(record_.puzzle, patience());
    return solution_ ? std::nullopt : std::optional(Error{ErrorCode::gave_up});
  }
  auto assessment = assess(record_.puzzle, patience());
  if (!assessment) return assessment.error();
  if (!assessment->easiest) return std::nullopt;

  if (hand_.strategy)
    solution_ = solve_by(*hand_.strategy, to_fractions(record_.puzzle.cards), hand_.rules);
  if (!solution_) solution_ = std::move(assessment->easiest);
  record_.level = assessment->rating.level;
  record_.difficulty = assessment->rating.difficulty;
  record_.trait = assessment->trait;
  record_.strategy = name(strategy_of(*solution_));
  record_.hand_strategy = hand_.strategy ? name(*hand_.strategy) : record_.strategy;
  return std::nullopt;
}

void Round::teach(Teaching teaching) {
  teaching_ = std::move(teaching);
  if (teaching_.solution) solution_ = teaching_.solution;
  if (!hand_.strategy || !teaching_.suits) return;
  const std::vector<Fraction> numbers = to_fractions(record_.puzzle.cards);
  if (auto own = solve_by(*hand_.strategy, numbers, hand_.rules, teaching_.suits)) {
    solution_ = std::move(own);
  }
}

bool Round::allows(const Action& action) const {
  if (over_ || action.scope() == Action::Scope::game) return false;
  if (action.scope() == Action::Scope::entry || action.kind == Kind::done) {
    return entry_.allows(action);
  }
  if (action.kind == Kind::retry) return notice_.tone == Tone::wrong;
  if (action.kind == Kind::claim) return hand_.may_be_impossible;
  if (action.kind == Kind::hint && action.text.empty()) {
    // Offer a hint unless the last clue for this position is already on the screen.
    return !ladder_.hint || ladder_.position != entry_.position() ||
           notice_.text != ladder_.hint->clues.back().text;
  }
  return true;
}

std::optional<Ruling> Round::apply(const Action& action) {
  if (action.scope() == Action::Scope::entry) return build(action);
  if (action.kind == Kind::done) return judge(*entry_.answer());
  if (action.kind == Kind::answer) return judge(action.text);
  if (action.kind == Kind::claim) return judge("none");
  forget_attempt();
  if (action.kind == Kind::retry) {
    start_over();
    notice_ = {};
  } else if (action.kind == Kind::hint && action.text.empty()) {
    advice();
    climb(ladder_);
  } else if (action.kind == Kind::hint) {
    hint_from(action.text);
  }
  return std::nullopt;
}

std::optional<Ruling> Round::build(const Action& action) {
  const std::string before = entry_.position();
  const auto refusal = entry_.apply(action);
  const bool moved = entry_.position() != before;
  acted_ = acted_ || action.kind != Kind::switch_input;
  forget_attempt();

  if (notice_.tone != Tone::hint || moved) notice_ = {};
  if (refusal) notice_ = {Tone::plain, to_message(*refusal)};
  if (refusal && refusal->code == ErrorCode::negative_step && only_adds(hand_.rules)) {
    notice_.text = message("Start with the bigger number, and take the smaller one away.");
  }

  const bool merged = moved && action.kind == Kind::card;
  const bool is_stuck = entry_.is_used_up() && !hand_.closeness_counts;
  if (merged && (entry_.has_made_the_target() || is_stuck)) return judge(*entry_.answer());
  return std::nullopt;
}

std::optional<Ruling> Round::judge(const std::string& answer) {
  auto ruling = rule_on(record_.puzzle, answer, {.budget = patience()});
  if (!ruling) {
    notice_ = {Tone::plain, to_message(ruling.error())};
    return std::nullopt;
  }
  const Verdict verdict = ruling->judgement.verdict;
  const Message reason = to_message(ruling->judgement, hand_.rules);
  const Span place = ruling->judgement.fault.value_or(Error{}).span;
  forget_attempt();
  if (is_unreadable(verdict)) {
    notice_ = {Tone::plain, reason, place};
    return std::nullopt;
  }
  acted_ = true;
  if (verdict == Verdict::wrong_value && hand_.closeness_counts) return std::move(*ruling);

  const bool right = verdict == Verdict::correct;
  const bool standing = notice_.tone == Tone::wrong;
  notice_ = {right ? Tone::right : Tone::wrong, reason, place};
  const bool has_forbidden_step = verdict == Verdict::breaks_rule && ruling->expression &&
                                  !keeps_to(hand_.rules, *ruling->expression);
  if (right || verdict == Verdict::wrong_value || has_forbidden_step) attempt_ = ruling->expression;
  if (attempt_ && !right) misstep_ = misstep_in(ruling->tokens);

  std::string given = ruling->is_claim ? "none" : print(ruling->tokens, Notation::ascii);
  if (!right && standing && !given.empty() && given == record_.answer) return std::nullopt;
  record_.answer = std::move(given);
  if (!right) ++record_.wrong_tries;
  return std::move(*ruling);
}

std::optional<Misstep> Round::misstep_in(std::span<const Token> answer) const {
  const std::vector<Step> steps = attempt_->steps();
  if (auto brackets = find_missing_brackets(answer, steps, hand_.rules)) return brackets;
  // Naming the step that lost the target would reveal that the hand has a solution.
  if (hand_.may_be_impossible && hand_.origin != Origin::set) return std::nullopt;
  return find_misstep(record_.puzzle, steps, patience());
}

void Round::forget_attempt() {
  attempt_.reset();
  misstep_.reset();
}

Rules Round::rules_for_hints() const {
  Rules rules = hand_.rules;
  if (hand_.closeness_counts) rules.target = solution_->value().words().value().numerator;
  return rules;
}

HintOptions Round::hint_options() const {
  HintOptions options{
      .known_solvable = true, .preferred = hand_.strategy, .suits = teaching_.suits};
  if (rules_for_hints() != hand_.rules) options.unreachable_target = hand_.rules.target;
  return options;
}

const Hint& Round::advice() const {
  if (const std::string position = entry_.position();
      !ladder_.hint || ladder_.position != position) {
    ladder_ = {position, entry_.hint(rules_for_hints(), patience(), hint_options())};
  }
  return *ladder_.hint;
}

void Round::hint_from(const std::string& position) {
  if (asked_ladder_.position == position) return climb(asked_ladder_);
  const auto numbers = read_position(position, hand_.rules);
  const auto keys = Keypad(record_.puzzle).written(position);
  const bool is_table = numbers && numbers->size() >= min_cards;
  if (is_table && numbers->size() > hand_.cards.size()) {
    return tell({.text = message("That is more numbers than there are cards.")});
  }
  if (!is_table && !keys) {
    return tell({.text = message("No answer with these cards begins like that.")});
  }

  const Rules rules = rules_for_hints();
  if (!solution_) {
    // The hand has no solution, so the advice is the same for any position.
    asked_ladder_ = {position, advice()};
  } else if (is_table) {
    std::vector tables{to_fractions(record_.puzzle.cards), *numbers};
    if (numbers->size() == hand_.cards.size()) tables.erase(tables.begin());
    asked_ladder_ = {position, hint_for_merges(tables, rules, patience(), hint_options())};
  } else {
    asked_ladder_ = {position, hint_for_entry({record_.puzzle.cards, rules}, keys->tokens(),
                                              patience(), hint_options())};
  }
  climb(asked_ladder_);
}

void Round::climb(Ladder& ladder) {
  const Hint& hint = *ladder.hint;
  if (hint.outcome == Outcome::gave_up) return tell({.text = hint.clues.back().text});
  if (ladder.shown == 0 && hint.clues.size() > 1 && hint.clues.front().text == teaching_.told) {
    ++ladder.shown;
  }
  give_hint(hint.clues, ladder.shown);
  if (hint.needs_brackets) notice_.key = {Kind::wrap};
  if (hint.go_back > 0) notice_.key = {Kind::backspace};
}

void Round::give_hint(std::span<const Clue> clues, std::size_t& shown) {
  const Clue& clue = clues[std::min(shown, clues.size() - 1)];
  notice_ = {Tone::hint, clue.text, {}, clue.numbers};
  if (shown == clues.size()) return;
  ++shown;
  acted_ = true;
  ++record_.hints;
}

void Round::pass_time(Duration time) {
  if (!over_) record_.time += time;
}

void Round::start_over() { entry_ = Entry(hand_.cards, hand_.rules, entry_.input()); }

void Round::declare(const Expression& answer) {
  attempt_ = answer;
  record_.answer = print(as_worked(answer), Notation::ascii);
  record_.distance = distance_of(answer.value(), hand_.rules);
}

void Round::end(Ending ending) {
  over_ = true;
  acted_ = acted_ || ending != Ending::left;
  record_.ending = ending;
  misstep_.reset();
  if (ending == Ending::won) {
    if (attempt_ && record_.level) record_.strategy = name(strategy_of(*attempt_));
    return;
  }
  start_over();
  if (!record_.distance) attempt_.reset();
  notice_ = {.text = solution_ ? message("Here is one way.") : cannot_make(hand_.rules)};
}

RoundView Round::view() const {
  RoundView view{entry_.view(),          notice_,  record_, hand_.may_be_impossible,
                 hand_.closeness_counts, attempt_, misstep_};
  if (over_) {
    view.solution = solution_;
  } else {
    view.facts.trait.reset();
    view.facts.strategy.clear();
    view.facts.hand_strategy.clear();
    view.facts.difficulty.reset();
    if (hand_.may_be_impossible) view.facts.level.reset();
  }
  return view;
}

}  // namespace make24
