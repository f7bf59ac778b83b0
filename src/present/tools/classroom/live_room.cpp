#include "present/tools/classroom/live_room.hpp"

#include <algorithm>
#include <utility>

#include "engine/dealing/hand_filter.hpp"
#include "school/contest/names.hpp"

namespace make24 {

LiveRoom::LiveRoom(std::string id, ContestJournal journal, ContestShelf& shelf)
    : id_(std::move(id)),
      heading_(std::move(journal.heading)),
      room_(std::move(journal.room)),
      shelf_(shelf),
      damaged_lines_(journal.damaged_lines),
      may_claim_(std::ranges::any_of(
          room_.plan().hands,
          [](const Puzzle& hand) { return !is_solvable(hand).value_or(true); })),
      seats_(room_.pupils().size()) {}

LiveRoom::~LiveRoom() { shelf_.put_back(id_); }

Duration LiveRoom::time_played(Duration now) const {
  if (room_.phase() != RoomPhase::playing) return room_.time();
  return std::min(room_.time() + now - latest_event_, room_.plan().time);
}

Room::Applied LiveRoom::apply(RoomEvent event, Duration now) {
  // The clock does not run while the server is down.
  event.time = event.kind == RoomEvent::Kind::reopen ? room_.time() : time_played(now);
  const std::size_t hand = room_.hand();
  const bool is_new_pupil =
      event.kind == RoomEvent::Kind::join && event.pupil == room_.free_place();
  Room::Applied applied = room_.apply(event);
  if (!applied) return applied;
  shelf_.append(id_, journal_line(event, room_));
  latest_event_ = now;
  seats_.resize(room_.pupils().size());
  ranking_.reset();
  if (room_.hand() != hand) solutions_.reset();
  if (is_new_pupil) seats_[event.pupil] = {};
  return applied;
}

PupilCue LiveRoom::move(std::size_t pupil, const Action& action, Duration now) {
  if (room_.phase() != RoomPhase::playing || room_.is_done(pupil)) return PupilCue::none;
  const PupilCue cue = desk(pupil).act(action, [&](const std::string& answer) {
    return apply({.kind = RoomEvent::Kind::answer, .pupil = pupil, .text = answer}, now);
  });
  return cue == PupilCue::right && room_.is_done(pupil) ? PupilCue::win : cue;
}

bool LiveRoom::is_due(Duration now) const {
  return room_.phase() == RoomPhase::playing &&
         (time_played(now) >= room_.plan().time || room_.is_everyone_done());
}

std::string LiveRoom::make_up_name(std::uint64_t seed) const {
  return make24::make_up_name(seed, find_language(heading_.language).value_or(Language::english),
                              [this](const std::string& name) { return !room_.pupil_named(name); });
}

void LiveRoom::count_device(std::size_t pupil, int change) { seats_[pupil].devices += change; }

std::vector<std::size_t> LiveRoom::absent_from(const std::string& address) const {
  std::vector<std::size_t> absent;
  for (std::size_t pupil = 0; pupil < seats_.size(); ++pupil) {
    const bool is_absent = !is_online(pupil) && !room_.pupils()[pupil].is_removed;
    if (is_absent && seats_[pupil].address == address) absent.push_back(pupil);
  }
  return absent;
}

GameClock LiveRoom::clock(Duration now) const {
  const Duration total = room_.plan().time;
  return {(total - time_played(now)).count(), total.count(), room_.phase() == RoomPhase::playing};
}

Desk& LiveRoom::desk(std::size_t pupil) {
  Seat& seat = seats_[pupil];
  if (!seat.desk || seat.hand != room_.hand()) {
    seat.desk = Desk(room_.puzzle(), seat.desk ? seat.desk->input() : Input::merge, may_claim_);
    seat.hand = room_.hand();
  }
  return *seat.desk;
}

const HandSolutions& LiveRoom::solutions() {
  if (!solutions_) solutions_ = solutions_of(room_.puzzle());
  return *solutions_;
}

const LiveRoom::Ranking& LiveRoom::ranking() {
  if (!ranking_) {
    ranking_ = {pupil_standings(room_), team_standings(room_)};
    ranking_->by_pupil.resize(room_.pupils().size());
    for (const Standing& standing : ranking_->pupils) ranking_->by_pupil[standing.who] = standing;
  }
  return *ranking_;
}

std::optional<Standing> LiveRoom::standing_of(std::size_t pupil) {
  return ranking().by_pupil[pupil];
}

const std::vector<Standing>& LiveRoom::standings() { return ranking().pupils; }

const std::vector<Standing>& LiveRoom::teams() { return ranking().teams; }

std::vector<Message> LiveRoom::warnings() const {
  std::vector<Message> all;
  if (damaged_lines_ > 0) {
    all.push_back(plural("{} line of this contest's file is damaged, and was left out.",
                         "{} lines of this contest's file are damaged, and were left out.",
                         damaged_lines_));
  }
  return all;
}

}  // namespace make24
