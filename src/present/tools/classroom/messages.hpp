#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "present/tools/contest/board.hpp"
#include "present/tools/contest/setup.hpp"

// The messages of a live contest. Each request is answered with a whole screen, and the server
// pushes another when the room changes.
namespace make24 {

// These names are saved in journals, so they must not change.
inline std::span<const std::string_view> choices(RoomEvent::Kind /*kind*/) {
  static const auto names = split_names(
      "join, answer, rename, change_team, release, remove, make_up_names, lock, unlock, next, "
      "pause, resume, reveal, skip, finish, close, reopen");
  return names;
}

inline std::span<const std::string_view> choices(RoomPhase /*phase*/) {
  static const auto names = split_names("lobby, playing, paused, revealed, finished");
  return names;
}

MAKE24_ENUM(PupilAsk, look, enter, join, move, leave)

struct PupilRequest {
  PupilAsk ask = PupilAsk::look;
  std::string language;
  std::string code;  ///< To enter.
  std::string pass;  ///< From the QR code. It bypasses the limit on wrong codes.
  std::string key;   ///< A secret that the device makes up to join, and sends again to return.
  std::string name;
  std::optional<std::size_t> team;
  std::size_t hand = 0;  ///< The hand that a move is meant for, from 1.
  Move move;
  MAKE24_FIELDS(PupilRequest, ask, language, code, pass, key, name, team, hand, move)
};

MAKE24_ENUM(PupilStage, code, name, lobby, playing, paused, revealed, finished, removed)
MAKE24_ENUM(PupilCue, none, deal, tap, merge, refuse, wrong, right, win, finale)

struct PupilScreen {
  PupilStage stage = PupilStage::code;
  Message refusal;
  PupilCue cue = PupilCue::none;
  bool has_site = false;
  std::string code;
  bool asks_name = false;
  std::vector<std::string> awaited;  ///< The made-up names of those who are changing devices.
  std::vector<std::string> listed;   ///< The names of the class that are still free.
  std::vector<Message> teams;        ///< To choose from.

  std::string name;
  std::optional<std::size_t> team;
  Message team_name;
  std::int64_t score = 0;
  std::size_t hand = 0;  ///< From 1.
  Message progress;
  std::optional<GameClock> clock;
  /// The cards' pictures come only with the first screen of a hand, to spare the school's Wi-Fi.
  std::optional<TableScreen> table;
  std::optional<Offer> main;
  std::vector<Offer> helpers;
  std::vector<std::string> found;  ///< The pupil's own right answers to this hand.
  /// Shown while the pupil waits. If there is also a table, the pupil is done with the hand.
  Message headline;
  std::vector<Message> details;
  std::optional<WorkingScreen> solution;  ///< Never before the reveal.
  MAKE24_FIELDS(PupilScreen, stage, refusal, cue, has_site, code, asks_name, awaited, listed, teams,
                name, team, team_name, score, hand, progress, clock, table, main, helpers, found,
                headline, details, solution)
};

MAKE24_ENUM(TeacherAsk, look, list, create, watch, order, answers, scores, task, erase)

struct TeacherRequest {
  TeacherAsk ask = TeacherAsk::look;
  std::string language;
  ContestSetup setup;  ///< To create.
  std::string id;      ///< To watch or erase.
  /// The order's other fields are as in `RoomEvent`. A rename without a text makes a name up.
  RoomEvent::Kind order = RoomEvent::Kind::pause;
  std::size_t hand = 0;  ///< The hand on the teacher's screen, from 1.
  std::size_t pupil = 0;
  std::size_t team = 0;
  std::string text;
  MAKE24_FIELDS(TeacherRequest, ask, language, setup, id, order, hand, pupil, team, text)
};

struct RoomPupil {
  std::size_t who = 0;
  std::size_t rank = 0;
  std::string name;
  std::optional<std::size_t> team;
  std::int64_t score = 0;
  std::int64_t gain = 0;  ///< In this hand.
  bool is_online = false;
  bool is_released = false;
  MAKE24_FIELDS(RoomPupil, who, rank, name, team, score, gain, is_online, is_released)
};

/// A way into the room, for one of this computer's networks.
struct RoomDoor {
  std::string address;  ///< To type.
  std::string link;
  std::vector<std::string> qr;  ///< The link's QR code: a row of `0` and `1` each.
  MAKE24_FIELDS(RoomDoor, address, link, qr)
};

struct RoomScreen {
  std::string id;
  std::int64_t created = 0;  ///< In seconds since 1970.
  std::string code;
  std::vector<RoomDoor> doors;
  Message title;
  Message scoring;
  RoomPhase phase = RoomPhase::lobby;
  bool is_locked = false;
  bool makes_up_names = false;
  std::vector<RoomEvent::Kind> orders;  ///< Those that the phase allows.
  std::size_t hand_number = 0;
  bool is_last = false;
  std::optional<BoardHand> hand;
  std::optional<GameClock> clock;
  std::size_t solvers = 0;  ///< Pupils with a right answer to this hand.
  Message activity;
  std::optional<BoardReveal> reveal;
  std::vector<RoomPupil> pupils;  ///< Best first.
  std::vector<BoardScore> teams;  ///< Likewise.
  Message winners;
  std::vector<Message> warnings;
  MAKE24_FIELDS(RoomScreen, id, created, code, doors, title, scoring, phase, is_locked,
                makes_up_names, orders, hand_number, is_last, hand, clock, solvers, activity,
                reveal, pupils, teams, winners, warnings)
};

struct SavedContest {
  std::string id;
  std::int64_t created = 0;
  Message title;
  Message state;
  bool is_finished = false;
  MAKE24_FIELDS(SavedContest, id, created, title, state, is_finished)
};

struct ContestTable {
  TeacherAsk kind = TeacherAsk::answers;
  std::string csv;
  MAKE24_FIELDS(ContestTable, kind, csv)
};

struct TeacherScreen {
  Message refusal;
  std::optional<RoomScreen> room;
  std::vector<SavedContest> contests;  ///< While no room is watched; the latest first.
  std::optional<ContestTable> table;   ///< To save, if it was asked for.
  std::string task;                    ///< The results for the class book, if they were asked for.
  Message unsaved;
  MAKE24_FIELDS(TeacherScreen, refusal, room, contests, table, task, unsaved)
};

}  // namespace make24
