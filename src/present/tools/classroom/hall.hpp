#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "present/tools/classroom/allowance.hpp"
#include "present/tools/classroom/live_room.hpp"

namespace make24 {

inline constexpr std::size_t most_rooms = 20;
inline constexpr std::size_t most_visitor_message_bytes = 2048;
/// Per connection. It allows for a key that is held down, which repeats 30 times a second.
inline constexpr Allowance visitor_messages{300, Duration(20)};
/// Per IP address. It is generous, since a whole school may share one address.
inline constexpr Allowance wrong_codes{300, Duration(1000)};

/// Per IP address. It is enough to fill a room, and then limits how fast the journal can grow.
inline constexpr Allowance joinings{2 * most_contestants, Duration(1000)};
/// Disconnected pupils per IP address and room. Past this, a newcomer replaces one with no answers.
inline constexpr std::size_t most_absent_pupils = 100;

/// What the hall needs from its host.
struct HallServices {
  std::shared_ptr<ContestShelf> shelf;
  std::function<Duration()> steady_clock;
  std::function<std::int64_t()> seconds_since_1970;
  std::function<std::uint64_t()> secret_number;
  /// Starts listening for pupils, if needed. Returns the origins, like `http://10.0.0.5:2424`.
  std::function<Reply<std::vector<std::string>>()> open_doors;
  /// Called when the last room closes.
  std::function<void()> close_doors;
  bool has_site = false;
};

/// The live contests of one server, and everybody who is connected to them. For one thread only.
class Hall {
 public:
  /// A connection. Neither function may call back into the hall.
  struct Line {
    std::function<void(std::string)> send;
    std::function<void()> close;
  };
  using LineId = std::uint64_t;

  explicit Hall(HallServices services);

  /// The host must let only the owner connect as a teacher. A visitor can act only as one pupil.
  LineId connect_teacher(Line line);
  LineId connect_visitor(Line line, std::string address);
  void receive(LineId id, std::string_view text);
  void disconnect(LineId id);

  /// Ends the hands that are due, retries unsaved lines, and sends teachers their changed screens.
  /// Call it several times a second.
  void tick();
  /// Reopens the recent contests that were neither finished nor closed when the server stopped.
  void take_up_interrupted();

  static void declare(TypeScript& types);

 private:
  struct Visitor {
    Line line;
    std::string address;
    Language language = Language::english;
    Allowance messages = visitor_messages;
    bool is_cut_off = false;
    LiveRoom* room = nullptr;
    std::optional<std::size_t> pupil;
    std::size_t pictured_hand = 0;
  };

  struct Teacher {
    Line line;
    Language language = Language::english;
    LiveRoom* room = nullptr;
  };

  // hall.cpp
  Reply<LiveRoom*> create_room(const ContestSetup& setup, Language language);
  Reply<LiveRoom*> open_room(const std::string& id);
  LiveRoom* room_with_code(std::string_view code);
  Message make_place_for_room();
  void drop_room(const LiveRoom& room);
  /// Applies the event, and sends new screens to the pupils whom it affects.
  Message announce(LiveRoom& room, const RoomEvent& event);
  void end_hand_if_due(LiveRoom& room);
  Duration now() const { return services_.steady_clock(); }

  // hall_visitors.cpp
  void hear(Visitor& visitor, std::string_view text);
  Message enter(Visitor& visitor, const PupilRequest& request);
  Message join(Visitor& visitor, const PupilRequest& request);
  Message make_place_for_pupil(LiveRoom& live, const std::string& address);
  void seat(Visitor& visitor, LiveRoom* room, std::optional<std::size_t> pupil);
  void show(Visitor& visitor, PupilCue cue, const Message& refusal = {});

  // hall_teachers.cpp
  void hear(Teacher& teacher, std::string_view text);
  Message serve(Teacher& teacher, const TeacherRequest& request, TeacherScreen& screen);
  Message order(LiveRoom& room, const TeacherRequest& request);
  Message erase(const std::string& id);
  void show(const Teacher& teacher, TeacherScreen screen = {});

  HallServices services_;
  std::map<std::string, LiveRoom> rooms_;  // By id.
  std::map<const LiveRoom*, std::vector<RoomDoor>> doors_;
  std::set<const LiveRoom*> changed_;  // Since the last tick.
  std::map<LineId, Visitor> visitors_;
  std::map<LineId, Teacher> teachers_;
  std::map<std::string, Allowance> guessers_;  // Wrong codes, by address.
  std::map<std::string, Allowance> joiners_;   // Joins, by address.
  Message unsaved_;
  LineId last_line_ = 0;
};

}  // namespace make24
