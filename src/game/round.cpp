#include "game/round.hpp"

#include <algorithm>

#include "expression/printer.hpp"
#include "puzzle/error_message.hpp"
#include "puzzle/rules.hpp"

namespace make24 {
namespace {

using Kind = Action::Kind;
using Tone = Notice::Tone;

/// Dealt hands take milliseconds; only a huge hand that the player sets can come near this.
Budget patience() { return {.timeout = std::chrono::seconds(20), .threads = 1}; }

}  // namespace

Result<Round> Round::start(const Hand& hand, const Rules& rules, Input input) {
  const Puzzle puzzle = puzzle_of(hand.cards, rules);
  auto assessment = assess(puzzle, patience());
  if (!assessment) return std::unexpected(assessment.error());
  return Round(hand, puzzle, input, std::move(*assessment));
}

Round::Round(const Hand& hand, const Puzzle& puzzle, Input input, Assessment assessment)
    : cards_(hand.cards),
      entry_(hand.cards, puzzle.rules, input),
      record_{.origin = hand.origin, .puzzle = puzzle, .level = assessment.rating.level},
      solution_(std::move(assessment.easiest)) {
  if (solution_) record_.trait = assessment.trait;
}

bool Round::allows(const Action& action) const {
  if (over_ || !action.belongs_to_the_round()) return false;
  if (action.kind == Kind::retry) return notice_.tone == Tone::wrong;
  return action.builds_an_answer() || action.kind == Kind::done ? entry_.allows(action) : true;
}

std::optional<Ruling> Round::apply(const Action& action) {
  if (action.builds_an_answer()) return build(action);
  if (action.kind == Kind::done) return judge(*entry_.answer());
  if (action.kind == Kind::answer) return judge(action.text);
  if (action.kind == Kind::claim) return judge("none");
  if (action.kind == Kind::hint) hint(action.numbers);
  if (action.kind == Kind::retry) {
    start_over();
    notice_ = {};
    attempt_.clear();
  }
  return std::nullopt;
}

std::optional<Ruling> Round::build(const Action& action) {
  const std::string before = entry_.position();
  const auto refusal = entry_.apply(action);
  const bool moved = entry_.position() != before;
  acted_ = acted_ || action.kind != Kind::switch_input;
  attempt_.clear();

  // A hint stays up while the player keys it in.
  const bool merged = moved && entry_.input() == Input::merge;
  if (notice_.tone != Tone::hint || merged || action.kind == Kind::clear) notice_ = {};
  if (refusal) notice_ = {Tone::plain, to_message(*refusal)};

  const auto answer = entry_.answer();
  return merged && answer ? judge(*answer) : std::nullopt;
}

std::optional<Ruling> Round::judge(const std::string& answer) {
  auto ruling = rule_on(record_.puzzle, answer, {.budget = patience()});
  if (!ruling) {
    notice_ = {Tone::plain, to_message(ruling.error())};
    return std::nullopt;
  }
  const Verdict verdict = ruling->judgement.verdict;
  const Message reason = to_message(ruling->judgement, record_.puzzle.rules);
  const Span place = ruling->judgement.fault.value_or(Error{}).span;
  attempt_ = ruling->tokens;
  if (verdict <= Verdict::syntax) {
    notice_ = {Tone::plain, reason, place};
    return std::nullopt;
  }

  const bool right = verdict == Verdict::correct;
  const bool standing = notice_.tone == Tone::wrong;
  notice_ = {right ? Tone::right : Tone::wrong, reason, place};
  acted_ = true;
  std::string given = claims_no_solution(answer) ? "none" : print(attempt_, Notation::ascii);
  if (!right && standing && !given.empty() && given == record_.answer) return std::nullopt;
  record_.answer = std::move(given);
  if (!right) ++record_.wrong_tries;
  return std::move(*ruling);
}

void Round::hint(const std::vector<Fraction>& table) {
  std::string position = table.empty() ? entry_.position() : "";
  for (const Fraction& number : table) position.append(number.to_string()) += ' ';
  if (hints_.empty() || position != hinted_position_) {
    // No table can come from these cards and make the target, if the cards themselves cannot.
    hints_ = table.empty() || !solution_
                 ? entry_.hint(patience()).messages
                 : hint_for_merges(std::span(&table, 1), record_.puzzle.rules, patience()).messages;
    hinted_position_ = std::move(position);
    hints_shown_ = 0;
  }
  give_hint(hints_.at(std::min(hints_shown_++, hints_.size() - 1)));
}

void Round::give_hint(Message text) {
  notice_ = {Tone::hint, std::move(text)};
  acted_ = true;
  ++record_.hints;
}

void Round::pass_time(Duration time) {
  if (!over_) record_.time += time;
}

void Round::start_over() { entry_ = Entry(cards_, record_.puzzle.rules, entry_.input()); }

void Round::end(Ending ending) {
  over_ = true;
  acted_ = acted_ || ending != Ending::left;
  record_.ending = ending;
  if (ending == Ending::won) return;
  start_over();
  notice_ = {Tone::plain, solution_ ? message("Here is one way.", "可以这样算。")
                                    : message("These cards cannot make {}.", "这手牌算不出 {}。",
                                              record_.puzzle.rules.target)};
}

void Round::show(View& view) const {
  entry_.show(view);
  view.phase = !over_ ? Phase::playing : record_.ending == Ending::won ? Phase::won : Phase::lost;
  view.notice = notice_;
  view.attempt = attempt_;
  view.origin = record_.origin;
  view.level = record_.level;
  view.hinted = record_.hints > 0;
  view.round_time = record_.time;
  if (over_) {
    view.solution = solution_;
    view.trait = record_.trait;
  }
}

}  // namespace make24
