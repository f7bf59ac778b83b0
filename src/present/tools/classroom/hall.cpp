#include "present/tools/classroom/hall.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <tuple>
#include <utility>

namespace make24 {
namespace {

using Kind = RoomEvent::Kind;

constexpr std::chrono::seconds school_day = std::chrono::hours(12);
constexpr std::uint64_t lowest_code = 100'000;
constexpr std::uint64_t codes = 900'000;

PupilCue cue_of(Kind kind, RoomPhase phase) {
  if (kind != Kind::next && kind != Kind::skip && kind != Kind::finish) return PupilCue::none;
  return phase == RoomPhase::finished ? PupilCue::finale : PupilCue::deal;
}

}  // namespace

Hall::Hall(HallServices services) : services_(std::move(services)) {}

void Hall::declare(TypeScript& types) {
  types.type<PupilRequest>();
  types.type<PupilScreen>();
  types.type<TeacherRequest>();
  types.type<TeacherScreen>();
}

Hall::LineId Hall::connect_teacher(Line line) {
  teachers_[++last_line_] = {std::move(line)};
  return last_line_;
}

Hall::LineId Hall::connect_visitor(Line line, std::string address) {
  visitors_[++last_line_] = {std::move(line), std::move(address)};
  return last_line_;
}

void Hall::receive(LineId id, std::string_view text) {
  if (const auto visitor = visitors_.find(id); visitor != visitors_.end()) {
    hear(visitor->second, text);
  } else if (const auto teacher = teachers_.find(id); teacher != teachers_.end()) {
    hear(teacher->second, text);
  }
}

void Hall::disconnect(LineId id) {
  teachers_.erase(id);
  if (auto visitor = visitors_.extract(id)) seat(visitor.mapped(), nullptr, {});
}

void Hall::tick() {
  for (auto& [id, room] : rooms_) end_hand_if_due(room);
  const Message was_unsaved = std::exchange(unsaved_, services_.shelf->save());
  for (const auto& [id, teacher] : teachers_) {
    if (changed_.contains(teacher.room) || unsaved_ != was_unsaved) show(teacher);
  }
  changed_.clear();
  for (auto* allowances : {&guessers_, &joiners_}) {
    std::erase_if(*allowances,
                  [time = now()](const auto& entry) { return entry.second.is_whole(time); });
  }
}

void Hall::take_up_interrupted() {
  for (const ContestShelf::Spine& spine : services_.shelf->list()) {
    const auto summary = summary_of(spine);
    if (!summary) continue;
    if (summary->row.created < services_.seconds_since_1970() - school_day.count()) break;
    // One that cannot be opened stays in the list, where the teacher can learn why.
    if (summary->was_cut_off) std::ignore = open_room(spine.id);
  }
}

Reply<LiveRoom*> Hall::create_room(const ContestSetup& setup, Language language) {
  auto plan = plan_of(setup);
  if (!plan) return std::unexpected(plan.error());
  if (Message fault = make_place_for_room(); !fault.empty()) return std::unexpected(fault);
  ContestHeading heading{.created = services_.seconds_since_1970(),
                         .pass = fmt::format("{:016x}", services_.secret_number()),
                         .language = std::string(code_of(language)),
                         .setup = setup};
  while (heading.code.empty() || room_with_code(heading.code) != nullptr) {
    heading.code = std::to_string(lowest_code + services_.secret_number() % codes);
  }
  const std::string id = fmt::format("{}-{}", heading.created, heading.code);
  if (const auto origins = services_.open_doors(); !origins) {
    return std::unexpected(origins.error());
  }
  services_.shelf->append(id, write_json(heading));
  LiveRoom& room =
      rooms_.try_emplace(id, id, ContestJournal{heading, Room(std::move(*plan))}, *services_.shelf)
          .first->second;
  announce(room, {Kind::reopen});
  return &room;
}

Reply<LiveRoom*> Hall::open_room(const std::string& id) {
  if (const auto open = rooms_.find(id); open != rooms_.end()) return &open->second;
  if (Message fault = make_place_for_room(); !fault.empty()) return std::unexpected(fault);
  const auto lines = services_.shelf->take(id);
  if (!lines) return std::unexpected(lines.error());
  auto journal = read_journal(*lines);
  if (journal && room_with_code(journal->heading.code) != nullptr) {
    journal = std::unexpected(message("Another open contest has the same code. Close it first."));
  }
  // Old results can be looked at without the network.
  if (journal && journal->room.phase() != RoomPhase::finished) {
    if (const auto origins = services_.open_doors(); !origins) {
      journal = std::unexpected(origins.error());
    }
  }
  if (!journal) {
    services_.shelf->put_back(id);
    return std::unexpected(journal.error());
  }
  LiveRoom& room = rooms_.try_emplace(id, id, std::move(*journal), *services_.shelf).first->second;
  announce(room, {Kind::reopen});
  return &room;
}

LiveRoom* Hall::room_with_code(std::string_view code) {
  for (auto& [id, room] : rooms_) {
    if (room.heading().code == code) return &room;
  }
  return nullptr;
}

Message Hall::make_place_for_room() {
  if (rooms_.size() < most_rooms) return {};
  for (const auto& [id, room] : rooms_) {
    if (room.room().phase() != RoomPhase::finished) continue;
    drop_room(room);
    return {};
  }
  return message("At most {} rooms can be open. Close one first.", most_rooms);
}

void Hall::drop_room(const LiveRoom& room) {
  for (auto& [id, visitor] : visitors_) {
    if (visitor.room != &room) continue;
    seat(visitor, nullptr, {});
    // After the finish, pupils keep their result in view.
    if (room.room().phase() == RoomPhase::finished) continue;
    show(visitor, PupilCue::none, message("Your teacher has closed the room."));
  }
  for (auto& [id, teacher] : teachers_) {
    if (teacher.room != &room) continue;
    teacher.room = nullptr;
    show(teacher);
  }
  changed_.erase(&room);
  doors_.erase(&room);
  rooms_.erase(std::string(room.id()));
  if (rooms_.empty()) services_.close_doors();
}

Message Hall::announce(LiveRoom& room, const RoomEvent& event) {
  if (const auto applied = room.apply(event, now()); !applied) return applied.error();
  changed_.insert(&room);
  // Between hands every pupil sees a rank, which a removal or a change of team can alter.
  const RoomPhase phase = room.room().phase();
  const bool moves_places = (event.kind == Kind::remove || event.kind == Kind::change_team) &&
                            (phase == RoomPhase::revealed || phase == RoomPhase::finished);
  const bool is_for_all = event.kind > Kind::remove || moves_places;
  for (auto& [id, visitor] : visitors_) {
    const bool is_called = event.kind == Kind::release && !visitor.pupil;
    if (visitor.room != &room || (!is_for_all && !is_called && visitor.pupil != event.pupil))
      continue;
    if (event.kind == Kind::release) seat(visitor, &room, {});
    show(visitor, cue_of(event.kind, phase));
  }
  return {};
}

void Hall::end_hand_if_due(LiveRoom& room) {
  if (room.is_due(now())) announce(room, {Kind::reveal});
}

}  // namespace make24
