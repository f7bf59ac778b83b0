#include "present/tools/classroom/desk.hpp"

#include <algorithm>

#include "engine/puzzle/error_message.hpp"
#include "engine/text/unicode.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

constexpr std::size_t longest_answer = 300;

}  // namespace

Desk::Desk(const Puzzle& hand, Input input, bool may_claim)
    : hand_(hand), entry_(with_suits(hand), hand.rules, input), may_claim_(may_claim) {}

bool Desk::allows(const Action& action) const {
  if (action.kind == Action::Kind::claim) return may_claim_;
  if (action.kind == Action::Kind::answer) return action.text.size() <= longest_answer;
  return (action.kind == Action::Kind::done || action.scope() == Action::Scope::entry) &&
         entry_.allows(action);
}

PupilCue Desk::act(const Action& action, const Judge& judge) {
  if (!allows(action)) return PupilCue::refuse;
  if (action.kind == Action::Kind::claim) return give("none", judge);
  if (action.kind == Action::Kind::answer) return give(printable(action.text), judge);
  if (action.kind == Action::Kind::done) return give(entry_.answer().value_or(""), judge);

  const std::string before = entry_.position();
  const auto refusal = entry_.apply(action);
  notice_ = {.text = refusal ? to_message(*refusal) : Message{}};
  if (refusal) return PupilCue::refuse;
  const bool has_merged = action.kind == Action::Kind::card && entry_.input() == Input::merge &&
                          entry_.position() != before;
  if (!has_merged) return action.kind == Action::Kind::type ? PupilCue::none : PupilCue::tap;
  // The last merge submits the answer, right or wrong. Otherwise guessing would be free.
  const auto answer = entry_.answer();
  const bool is_last = entry_.has_made_the_target() || entry_.is_used_up();
  return answer && is_last ? give(*answer, judge) : PupilCue::merge;
}

PupilCue Desk::give(const std::string& answer, const Judge& judge) {
  const Room::Applied parts = judge(answer);
  if (!parts) {
    notice_ = {.text = parts.error()};
    return PupilCue::refuse;
  }
  // Reset the cards, so that a second tap on Done cannot cost points twice.
  entry_ = Entry(with_suits(hand_), hand_.rules, entry_.input());
  const auto miss = std::ranges::find_if(
      *parts, [](const ScoredAnswer& part) { return part.credit != Credit::right; });
  if (miss == parts->end()) {
    notice_ = {Notice::Tone::right, message("Right! Can you find another way?")};
    return PupilCue::right;
  }
  notice_ = {Notice::Tone::wrong, miss->reason};
  return PupilCue::wrong;
}

void Desk::show(PupilScreen& screen) const {
  const Allows allowed = [this](const Action& action) { return allows(action); };
  const EntryView view = entry_.view();
  screen.table = table_screen(view, notice_, allowed);
  const bool is_merging = view.input == Input::merge;
  // Merging needs no Done button, unless an unmerged card already is the target.
  if (!is_merging || entry_.has_made_the_target()) {
    screen.main = offer_of({Action::Kind::done}, message("Done"), allowed);
  }
  if (may_claim_)
    screen.helpers.push_back(offer_of({Action::Kind::claim}, message("No solution"), allowed));
  screen.helpers.push_back(
      offer_of({Action::Kind::switch_input},
               is_merging ? message("Use the keypad") : message("Merge the cards"), allowed));
}

}  // namespace make24
