#include "school/contest/room.hpp"

#include <algorithm>
#include <utility>

#include "engine/expression/printer.hpp"
#include "engine/puzzle/error_message.hpp"
#include "play/game/working.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

using Kind = RoomEvent::Kind;

bool is_unreadable(const ScoredAnswer& answer) {
  const Verdict verdict = answer.judgement.verdict;
  return verdict == Verdict::syntax || verdict == Verdict::too_large;
}

Message not_now() { return message("That cannot be done now."); }

}  // namespace

std::int64_t points_of(std::span<const ContestAnswer> answers) {
  std::int64_t points = 0;
  for (const ContestAnswer& answer : answers) points += answer.points;
  return points;
}

Room::Room(ContestPlan plan) : plan_(std::move(plan)), counting_(plan_.hands.size()) {}

bool Room::allows(Kind kind) const {
  const bool is_dealt = phase_ == RoomPhase::playing || phase_ == RoomPhase::paused;
  switch (kind) {
    case Kind::answer:
    case Kind::pause:
      return phase_ == RoomPhase::playing;
    case Kind::resume:
      return phase_ == RoomPhase::paused;
    case Kind::reveal:
    case Kind::skip:
      return is_dealt;
    case Kind::next:
      return phase_ == RoomPhase::lobby || phase_ == RoomPhase::revealed;
    case Kind::rename:
    case Kind::change_team:
    case Kind::remove:
      return true;
    default:
      return phase_ != RoomPhase::finished;
  }
}

Room::Applied Room::apply(const RoomEvent& event) {
  if (!allows(event.kind)) {
    return std::unexpected(phase_ == RoomPhase::finished ? message("This contest is over.")
                                                         : not_now());
  }
  const auto time = std::clamp(event.time, time_, plan_.time);
  if (event.kind > Kind::remove) {
    time_ = time;
    change_room(event.kind);
    return {};
  }
  if (event.kind == Kind::answer) {
    RoomEvent timed = event;
    timed.time = time;
    return answer(timed);
  }
  Message fault = event.kind == Kind::join ? join(event) : change_pupil(event);
  if (!fault.empty()) return std::unexpected(std::move(fault));
  time_ = time;
  return {};
}

Message Room::join(const RoomEvent& event) {
  if (event.key.empty() || by_key_.contains(event.key)) return not_now();
  if (event.pupil < pupils_.size() && !pupils_[event.pupil].is_removed) {
    Contestant& returning = pupils_[event.pupil];
    // When replaying, the release event may have been lost from a damaged journal.
    if (!returning.key.empty() && !event.is_saved) return not_now();
    by_key_.erase(std::exchange(returning.key, event.key));
  } else {
    if (is_locked_ && !event.is_saved)
      return message("The room is locked. Ask your teacher to let you in.");
    if (event.pupil >= most_contestants) return message("The room is full.");
    if (event.team >= std::max<std::size_t>(plan_.teams, 1)) return not_now();
    const std::size_t before = pupils_.size();
    // The gap is filled with removed pupils. There is one only if a journal has lost a join.
    pupils_.resize(std::max(before, event.pupil + 1), {.is_removed = true});
    if (Message fault = rename(event); !fault.empty()) {
      pupils_.resize(before);
      return fault;
    }
    Contestant& place = pupils_[event.pupil];
    by_key_.erase(place.key);
    scorers_.erase(event.pupil);
    place = {.name = place.name, .key = event.key, .team = event.team};
  }
  by_key_[event.key] = event.pupil;
  return {};
}

Message Room::change_pupil(const RoomEvent& event) {
  if (event.pupil >= pupils_.size() || pupils_[event.pupil].is_removed) return not_now();
  Contestant& pupil = pupils_[event.pupil];
  if (event.kind == Kind::rename) return rename(event);
  if (event.kind == Kind::change_team) {
    if (event.team >= plan_.teams) return not_now();
    pupil.team = event.team;
  } else if (event.kind == Kind::release) {
    by_key_.erase(std::exchange(pupil.key, {}));
  } else {
    pupil.is_removed = true;
    forget_name(event.pupil);
  }
  return {};
}

Message Room::rename(const RoomEvent& event) {
  const auto name = plan_.admitted_name(event.text);
  if (!name) return name.error();
  // Replay allows duplicate names: an earlier release told more names apart, and a damaged journal
  // may have lost a rename.
  if (!event.is_saved && pupil_named(*name).value_or(event.pupil) != event.pupil) {
    return message("Someone here has that name already. Add a number or a letter.");
  }
  forget_name(event.pupil);
  by_name_.emplace(likeness_of_name(*name), event.pupil);
  pupils_[event.pupil].name = *name;
  return {};
}

void Room::forget_name(std::size_t pupil) {
  auto [at, end] = by_name_.equal_range(likeness_of_name(pupils_[pupil].name));
  while (at != end) at = at->second == pupil ? by_name_.erase(at) : std::next(at);
}

void Room::move_to(std::size_t hand, RoomPhase phase) {
  if (hand < hand_ || hand >= plan_.hands.size() || phase == RoomPhase::lobby) return;
  if (phase_ == RoomPhase::finished) return;
  while (phase_ == RoomPhase::lobby || hand_ < hand) deal_next();
  phase_ = phase;
}

void Room::make_place_for(std::size_t pupil) {
  if (pupil >= most_contestants || (pupil < pupils_.size() && !pupils_[pupil].name.empty())) return;
  pupils_.resize(std::max(pupils_.size(), pupil + 1), {.is_removed = true});
  pupils_[pupil] = {.team = smallest_team()};
  rename({.pupil = pupil, .text = "? " + std::to_string(pupil + 1), .is_saved = true});
}

Room::Applied Room::answer(const RoomEvent& event) {
  if (event.pupil >= pupils_.size() || is_done(event.pupil)) return std::unexpected(not_now());
  if (answers_ >= most_answers_in_room) return std::unexpected(message("The room is full."));
  auto parts = scorers_.try_emplace(event.pupil, puzzle()).first->second.score(event.text);
  if (!parts) return std::unexpected(to_message(parts.error()));
  if (event.is_saved && std::ranges::all_of(*parts, is_unreadable)) {
    // Earlier releases saved some unreadable texts, such as a bare number, as wrong answers.
    *parts = {{.judgement = {.verdict = Verdict::wrong_cards, .answer = event.text}}};
  }

  Contestant& pupil = pupils_[event.pupil];
  std::vector<ScoredAnswer> counted;
  for (ScoredAnswer& part : *parts) {
    if (is_unreadable(part) || is_done(event.pupil)) continue;
    const bool is_solution = part.credit == Credit::right && part.expression;
    pupil.answers.push_back(
        {.text = part.judgement.answer,
         .expression = is_solution ? print(as_worked(*part.expression), Notation::ascii) : "",
         .idea = is_solution ? part.idea : "",
         .time = event.time,
         .points = points_for(part.credit, event.time),
         .hand = hand_,
         .credit = part.credit,
         .verdict = part.judgement.verdict});
    pupil.score += pupil.answers.back().points;
    counted.push_back(std::move(part));
  }
  if (counted.empty()) {
    return std::unexpected(parts->empty() ? message("Give an answer with the cards.")
                                          : parts->front().reason);
  }
  time_ = event.time;
  answers_ += counted.size();
  return counted;
}

std::int64_t Room::points_for(Credit credit, std::chrono::milliseconds time) const {
  if (plan_.format == ContestFormat::many_ways) {
    CreditTally one;
    one.add(credit);
    return one.score(plan_.penalty);
  }
  if (credit != Credit::right) return plan_.penalty ? -cost_of_guessing : 0;
  const std::int64_t for_speed = most_points_for_speed * (plan_.time - time) / plan_.time;
  return points_for_solving + (plan_.speed_points ? for_speed : 0);
}

void Room::change_room(Kind kind) {
  switch (kind) {
    case Kind::make_up_names:
      plan_.made_up_names = true;
      break;
    case Kind::lock:
    case Kind::unlock:
      is_locked_ = kind == Kind::lock;
      break;
    case Kind::close:
    case Kind::reopen:
    case Kind::pause:
      if (phase_ == RoomPhase::playing) phase_ = RoomPhase::paused;
      break;
    case Kind::resume:
      phase_ = RoomPhase::playing;
      break;
    case Kind::reveal:
      phase_ = RoomPhase::revealed;
      break;
    case Kind::skip:
      void_hand();
      [[fallthrough]];
    case Kind::next:
      deal_next();
      break;
    default:
      phase_ = RoomPhase::finished;
  }
}

void Room::void_hand() {
  counting_[hand_] = false;
  for (Contestant& pupil : pupils_) {
    for (; !pupil.answers.empty() && pupil.answers.back().hand == hand_; pupil.answers.pop_back()) {
      pupil.score -= pupil.answers.back().points;
    }
  }
}

void Room::deal_next() {
  scorers_.clear();
  time_ = {};
  const std::size_t next = phase_ == RoomPhase::lobby ? 0 : hand_ + 1;
  phase_ = next < plan_.hands.size() ? RoomPhase::playing : RoomPhase::finished;
  if (phase_ == RoomPhase::finished) return;
  hand_ = next;
  counting_[hand_] = true;
}

std::optional<std::size_t> Room::pupil_with_key(std::string_view key) const {
  const auto found = by_key_.find(key);
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Room::pupil_named(std::string_view name) const {
  const auto found = by_name_.find(likeness_of_name(name));
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t Room::free_place() const {
  if (pupils_.size() < most_contestants) return pupils_.size();
  return static_cast<std::size_t>(std::ranges::find_if(pupils_, &Contestant::is_removed) -
                                  pupils_.begin());
}

std::size_t Room::smallest_team() const {
  if (plan_.teams == 0) return 0;
  std::vector<std::size_t> sizes(plan_.teams);
  for (const Contestant& pupil : pupils_) sizes[pupil.team] += pupil.is_removed ? 0 : 1;
  return static_cast<std::size_t>(std::ranges::min_element(sizes) - sizes.begin());
}

std::span<const ContestAnswer> Room::answers_of(std::size_t pupil) const {
  const std::vector<ContestAnswer>& all = pupils_[pupil].answers;
  return {std::ranges::lower_bound(all, hand_, {}, &ContestAnswer::hand), all.end()};
}

bool Room::is_done(std::size_t pupil) const {
  const auto answers = answers_of(pupil);
  if (pupils_[pupil].is_removed || answers.size() >= most_answers_to_hand) return true;
  if (answers.empty() || answers.back().credit != Credit::right) return false;
  // A correct claim of no solution, whose idea is empty, leaves nothing more to find.
  return plan_.format == ContestFormat::race || answers.back().idea.empty();
}

bool Room::is_everyone_done() const {
  for (std::size_t pupil = 0; pupil < pupils_.size(); ++pupil) {
    if (!is_done(pupil)) return false;
  }
  return !by_name_.empty();
}

}  // namespace make24
