#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "present/tools/classroom/desk.hpp"
#include "present/tools/classroom/journal.hpp"

namespace make24 {

/// A room with a running clock and a desk for each pupil, whose events are saved as they come.
/// `now` is read from a steady clock.
class LiveRoom {
 public:
  /// The caller must have taken the contest from the shelf. The destructor puts it back.
  LiveRoom(std::string id, ContestJournal journal, ContestShelf& shelf);
  LiveRoom(const LiveRoom&) = delete;
  LiveRoom& operator=(const LiveRoom&) = delete;
  ~LiveRoom();

  /// Timestamps the event, applies it, and appends it to the journal before anyone is told of it.
  Room::Applied apply(RoomEvent event, Duration now);
  PupilCue move(std::size_t pupil, const Action& action, Duration now);
  /// Whether the hand in play is to be revealed: its time is up, or all are done.
  bool is_due(Duration now) const;
  std::string make_up_name(std::uint64_t seed) const;
  /// A device of the pupil has come or gone.
  void count_device(std::size_t pupil, int change);

  /// The pupil has joined from this address.
  void note_address(std::size_t pupil, std::string address) {
    seats_[pupil].address = std::move(address);
  }
  /// The pupils who joined from this address and are now disconnected, in order of their places.
  std::vector<std::size_t> absent_from(const std::string& address) const;

  const std::string& id() const { return id_; }
  const ContestHeading& heading() const { return heading_; }
  const Room& room() const { return room_; }
  GameClock clock(Duration now) const;
  bool is_online(std::size_t pupil) const { return seats_[pupil].devices > 0; }
  Desk& desk(std::size_t pupil);
  /// Of the hand in play.
  const HandSolutions& solutions();
  /// Returns nullopt for a removed pupil.
  std::optional<Standing> standing_of(std::size_t pupil);
  const std::vector<Standing>& standings();
  const std::vector<Standing>& teams();
  std::vector<Message> warnings() const;

 private:
  struct Seat {
    int devices = 0;
    std::string address;
    std::optional<Desk> desk;
    std::size_t hand = 0;  // The hand that the desk was made for.
  };

  /// Cached until the next event, since every pupil's screen needs it.
  struct Ranking {
    std::vector<Standing> pupils;
    std::vector<Standing> teams;
    std::vector<std::optional<Standing>> by_pupil;
  };

  Duration time_played(Duration now) const;
  const Ranking& ranking();

  std::string id_;
  ContestHeading heading_;
  Room room_;
  ContestShelf& shelf_;
  std::size_t damaged_lines_;
  bool may_claim_;
  Duration latest_event_{};
  std::vector<Seat> seats_;
  std::optional<Ranking> ranking_;
  std::optional<HandSolutions> solutions_;
};

}  // namespace make24
