// The hall's handling of teachers' requests.

#include <fmt/format.h>

#include <tuple>
#include <utility>

#include "draw/qr/qr_code.hpp"
#include "present/tools/book/book_text.hpp"
#include "present/tools/classroom/hall.hpp"
#include "present/tools/classroom/screens.hpp"
#include "school/book/sources.hpp"

namespace make24 {
namespace {

using Kind = RoomEvent::Kind;

std::vector<RoomDoor> doors_to(const ContestHeading& room, const HallServices& services) {
  std::vector<RoomDoor> doors;
  for (const std::string& origin : services.open_doors().value_or(std::vector<std::string>{})) {
    const std::string link = fmt::format("{}/join?code={}&pass={}", origin, room.code, room.pass);
    doors.push_back({origin + "/join", link, qr_code(link)});
  }
  return doors;
}

}  // namespace

void Hall::hear(Teacher& teacher, std::string_view text) {
  const auto request = read_json<TeacherRequest>(text);
  if (!request) return show(teacher, {.refusal = request.error()});
  teacher.language = find_language(request->language).value_or(teacher.language);
  // Recompute the join addresses, since the computer may have changed networks.
  if (request->ask == TeacherAsk::look || request->ask == TeacherAsk::watch) doors_.clear();
  TeacherScreen screen;
  screen.refusal = serve(teacher, *request, screen);
  show(teacher, std::move(screen));
}

Message Hall::serve(Teacher& teacher, const TeacherRequest& request, TeacherScreen& screen) {
  switch (request.ask) {
    case TeacherAsk::look:
      return {};
    case TeacherAsk::list:
      teacher.room = nullptr;
      return {};
    case TeacherAsk::erase:
      return erase(request.id);
    case TeacherAsk::create:
    case TeacherAsk::watch: {
      const auto room = request.ask == TeacherAsk::watch
                            ? open_room(request.id)
                            : create_room(request.setup, teacher.language);
      teacher.room = room.value_or(nullptr);
      return room ? Message{} : room.error();
    }
    default:
      break;
  }
  if (teacher.room == nullptr) return message("That cannot be done now.");
  if (request.ask == TeacherAsk::order) return order(*teacher.room, request);
  if (request.ask == TeacherAsk::task) {
    const Room& room = teacher.room->room();
    screen.task =
        to_text(task_of(room, teacher.room->id(), title_of(room.plan()).in(teacher.language)));
    return {};
  }
  const auto write = request.ask == TeacherAsk::answers ? contest_answers_csv : contest_scores_csv;
  screen.table = {request.ask, write(teacher.room->room(), teacher.language)};
  return {};
}

Message Hall::order(LiveRoom& room, const TeacherRequest& request) {
  if (request.order < Kind::rename || request.order == Kind::reopen) {
    return message("That cannot be done now.");
  }
  if (request.order == Kind::close) {
    std::ignore = room.apply({Kind::close}, now());  // Refused if the contest is finished.
    drop_room(room);
    return {};
  }
  // Ignore a stale order, such as a double click or a click just as the time ran out.
  const bool is_timely =
      request.hand == room.room().hand() + 1 && room.room().allows(request.order);
  if (request.order >= Kind::next && !is_timely) return {};

  const auto rename = [&](std::size_t pupil) {
    const std::string name = room.make_up_name(services_.secret_number());
    return RoomEvent{.kind = Kind::rename, .pupil = pupil, .text = name};
  };
  if (request.order == Kind::rename && request.text.empty()) {
    return announce(room, rename(request.pupil));
  }
  if (request.order == Kind::make_up_names && room.room().allows(request.order)) {
    for (std::size_t pupil = 0; pupil < room.room().pupils().size(); ++pupil) {
      std::ignore = room.apply(rename(pupil), now());  // Refused for removed pupils.
    }
  }
  return announce(
      room,
      {.kind = request.order, .pupil = request.pupil, .team = request.team, .text = request.text});
}

Message Hall::erase(const std::string& id) {
  if (const auto open = rooms_.find(id); open != rooms_.end()) drop_room(open->second);
  return services_.shelf->erase(id);
}

void Hall::show(const Teacher& teacher, TeacherScreen screen) {
  if (teacher.room == nullptr) {
    for (const ContestShelf::Spine& spine : services_.shelf->list()) {
      if (auto summary = summary_of(spine)) screen.contests.push_back(std::move(summary->row));
    }
  } else {
    RoomScreen& room = screen.room.emplace(room_screen(*teacher.room, now()));
    if (room.phase != RoomPhase::finished) {
      const auto [doors, is_new] = doors_.try_emplace(teacher.room);
      if (is_new) doors->second = doors_to(teacher.room->heading(), services_);
      room.doors = doors->second;
    }
    if (room.phase == RoomPhase::lobby && !room.doors.empty() &&
        room.doors.front().address.starts_with("http://127.")) {
      room.warnings.push_back(
          message("Only this computer can join. Is it on the class's network?"));
    }
  }
  if (!unsaved_.empty()) {
    screen.unsaved =
        sentences({unsaved_, message("The contest is saved as soon as there is room. If "
                                     "there is none, download the results before you quit.")});
  }
  teacher.line.send(write_json(screen, teacher.language));
}

}  // namespace make24
