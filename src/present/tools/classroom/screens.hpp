#pragma once

#include <cstddef>

#include "present/tools/classroom/live_room.hpp"

namespace make24 {

/// For a visitor who has given the code, and has yet to join.
PupilScreen door_screen(const LiveRoom& live);

/// All that one pupil may know: of other pupils nothing, and of solutions only their own until the
/// reveal.
PupilScreen pupil_screen(LiveRoom& live, std::size_t pupil, Duration now);

/// The teacher's, without its doors. It too shows no solution before the reveal, since the class
/// sees it.
RoomScreen room_screen(LiveRoom& live, Duration now);

}  // namespace make24
