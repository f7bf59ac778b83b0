// The hall's handling of visitors' requests, none of which is trusted.

#include <algorithm>
#include <utility>

#include "present/table/table.hpp"
#include "present/tools/classroom/hall.hpp"
#include "present/tools/classroom/screens.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

bool is_a_key(std::string_view key) {
  constexpr std::size_t digits = 32;
  return key.size() == digits &&
         key.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// `１２３ ４５６` is `123456`.
std::string digits_of(std::string_view typed) {
  std::string digits = likeness_of_name(typed);
  std::erase(digits, '-');
  return digits;
}

}  // namespace

void Hall::hear(Visitor& visitor, std::string_view text) {
  if (visitor.is_cut_off) return;
  const bool is_flooding = !visitor.messages.has_some(now());
  visitor.messages.spend(now());
  const auto request = is_flooding ? std::unexpected(message("That was too fast. One moment…"))
                                   : read_json<PupilRequest>(text);
  if (!request) {
    show(visitor, PupilCue::none, request.error());
    visitor.is_cut_off = true;
    return visitor.line.close();
  }
  visitor.language = find_language(request->language).value_or(visitor.language);

  Message refusal;
  PupilCue cue = PupilCue::none;
  if (request->ask == PupilAsk::enter) {
    refusal = enter(visitor, *request);
  } else if (request->ask == PupilAsk::join) {
    refusal = join(visitor, *request);
  } else if (request->ask == PupilAsk::leave) {
    seat(visitor, nullptr, {});
  } else if (request->ask == PupilAsk::move && visitor.pupil) {
    LiveRoom& room = *visitor.room;
    // Once the time is up, no answer counts, even before the next tick.
    if (room.clock(now()).left_ms > 0 && request->hand == room.room().hand() + 1) {
      cue = room.move(*visitor.pupil, action_of(request->move), now());
    }
    if (cue >= PupilCue::wrong) changed_.insert(&room);
  }
  show(visitor, cue, refusal);
}

Message Hall::enter(Visitor& visitor, const PupilRequest& request) {
  seat(visitor, nullptr, {});
  LiveRoom* room = room_with_code(digits_of(request.code));
  const auto pupil = room != nullptr ? room->room().pupil_with_key(request.key) : std::nullopt;
  // A valid key or QR pass skips the limit on wrong codes, so a guesser cannot lock others out.
  const bool is_known = pupil || (room != nullptr && request.pass == room->heading().pass);
  if (!is_known) {
    Allowance& guesses = guessers_.try_emplace(visitor.address, wrong_codes).first->second;
    if (!guesses.has_some(now())) {
      return message(
          "Too many wrong codes were tried. Scan the QR code, or try again in a moment.");
    }
    if (room == nullptr) {
      guesses.spend(now());
      return message("No contest has this code. Look at the big screen again.");
    }
  }
  seat(visitor, room, pupil);
  return {};
}

Message Hall::join(Visitor& visitor, const PupilRequest& request) {
  if (visitor.room == nullptr || visitor.pupil || !is_a_key(request.key)) {
    return message("That cannot be done now.");
  }
  LiveRoom& live = *visitor.room;
  const Room& room = live.room();
  RoomEvent event{
      .kind = RoomEvent::Kind::join,
      .team =
          room.plan().team_of(request.name).value_or(request.team.value_or(room.smallest_team())),
      .text = request.name,
      .key = request.key};
  const auto namesake = room.pupil_named(request.name);
  if (namesake && room.pupils()[*namesake].key.empty()) {
    event.pupil = *namesake;
  } else {
    // A name that the room will refuse must not cost anybody their place.
    if (room.plan().made_up_names || (room.plan().admitted_name(request.name) && !namesake)) {
      if (Message fault = make_place_for_pupil(live, visitor.address); !fault.empty()) return fault;
    }
    event.pupil = room.free_place();
    if (room.plan().made_up_names) event.text = live.make_up_name(services_.secret_number());
    // Unseat the devices of a removed pupil whose place is reused, or they would see the newcomer.
    for (auto& [id, other] : visitors_) {
      if (other.room == &live && other.pupil == event.pupil) seat(other, &live, {});
    }
  }
  if (const auto applied = live.apply(event, now()); !applied) return applied.error();
  live.note_address(event.pupil, visitor.address);
  seat(visitor, &live, event.pupil);
  return {};
}

/// Checks an address's limits before a new pupil joins. A whole school may share an address, so
/// only disconnected pupils are capped. At the cap, removes one who never answered.
Message Hall::make_place_for_pupil(LiveRoom& live, const std::string& address) {
  Allowance& joined = joiners_.try_emplace(address, joinings).first->second;
  Message too_many = message("Too many have joined from this device. Ask your teacher.");
  if (!joined.has_some(now())) return too_many;
  joined.spend(now());
  const std::vector<std::size_t> absent = live.absent_from(address);
  if (absent.size() < most_absent_pupils || live.room().is_locked()) return {};
  const auto idle = std::ranges::find_if(
      absent, [&](std::size_t pupil) { return live.room().pupils()[pupil].answers.empty(); });
  if (idle == absent.end()) return too_many;
  const auto removed = live.apply({.kind = RoomEvent::Kind::remove, .pupil = *idle}, now());
  return removed ? Message{} : removed.error();
}

void Hall::seat(Visitor& visitor, LiveRoom* room, std::optional<std::size_t> pupil) {
  const auto count = [&](int change) {
    if (!visitor.pupil) return;
    visitor.room->count_device(*visitor.pupil, change);
    changed_.insert(visitor.room);
  };
  count(-1);
  visitor.room = room;
  visitor.pupil = pupil;
  visitor.pictured_hand = 0;
  count(1);
}

void Hall::show(Visitor& visitor, PupilCue cue, const Message& refusal) {
  PupilScreen screen = visitor.pupil ? pupil_screen(*visitor.room, *visitor.pupil, now())
                       : visitor.room != nullptr ? door_screen(*visitor.room)
                                                 : PupilScreen{};
  screen.refusal = refusal;
  screen.cue = visitor.pupil ? cue : PupilCue::none;
  screen.has_site = services_.has_site;
  const std::size_t hand = screen.table ? screen.hand : 0;
  if (std::exchange(visitor.pictured_hand, hand) == hand && screen.table) {
    for (TableCard& card : screen.table->cards) card.picture.clear();
  }
  visitor.line.send(write_json(screen, visitor.language));
}

}  // namespace make24
