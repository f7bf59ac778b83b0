#pragma once

#include <cstddef>

#include "present/tools/classroom/live_room.hpp"

namespace make24 {

/// The screen for a visitor who has entered the code but has not yet joined.
PupilScreen door_screen(const LiveRoom& live);

/// One pupil's screen. It must show no other pupil, and no solution but their own until the reveal.
PupilScreen pupil_screen(LiveRoom& live, std::size_t pupil, Duration now);

/// The teacher's screen, without `doors`. The class sees it, so it has no solution until the
/// reveal.
RoomScreen room_screen(LiveRoom& live, Duration now);

}  // namespace make24
