#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "school/contest/plan.hpp"
#include "school/marking/scorer.hpp"

namespace make24 {

inline constexpr std::size_t most_contestants = 3000;    ///< In a room at once.
inline constexpr std::size_t most_answers_to_hand = 50;  ///< From one pupil.
inline constexpr std::size_t most_answers_in_room = 500'000;

// The points of a race.
inline constexpr std::int64_t points_for_solving = 100;
inline constexpr std::int64_t most_points_for_speed = 100;
inline constexpr std::int64_t cost_of_guessing = 25;

enum class RoomPhase : std::uint8_t { lobby, playing, paused, revealed, finished };

/// Something that happens in a room. The plan and the events rebuild a room, so they are what is
/// saved. The notes on each kind name the fields that it uses.
struct RoomEvent {
  /// The code tells the three groups apart by their order.
  enum class Kind : std::uint8_t {
    // What pupils do.
    join,    ///< pupil (new, or released earlier), text (the name), team, key.
    answer,  ///< pupil, text.
    // What is done to a pupil.
    rename,       ///< pupil, text.
    change_team,  ///< pupil, team.
    release,      ///< pupil: forgets the device, so that the name can join again on another.
    remove,       ///< pupil.
    // What is done to the room.
    make_up_names,  ///< For all who join from now on.
    lock,
    unlock,
    next,  ///< Deals the next hand, or finishes after the last.
    pause,
    resume,
    reveal,
    skip,  ///< Voids the current hand and deals the next.
    finish,
    close,  ///< The teacher puts the contest away, perhaps to carry on another day.
    reopen,
  };

  Kind kind = Kind::next;
  std::chrono::milliseconds time{};  ///< How long the hand has been in play.
  std::size_t pupil = 0;
  std::size_t team = 0;
  std::string text;
  std::string key;
  bool is_saved = false;  ///< Replayed from the journal, so some checks are relaxed.
};

struct ContestAnswer {
  std::string text;
  /// For a right answer other than a claim: its expression in ASCII, and its idea key.
  std::string expression;
  std::string idea;
  std::chrono::milliseconds time{};
  std::int64_t points = 0;
  std::size_t hand = 0;
  Credit credit = Credit::wrong;
  Verdict verdict = Verdict::no_answer;
};

std::int64_t points_of(std::span<const ContestAnswer> answers);

struct Contestant {
  std::string name;
  std::string key;  ///< The secret of the pupil's device. Empty once released.
  std::size_t team = 0;
  bool is_removed = false;
  std::int64_t score = 0;
  std::vector<ContestAnswer> answers;  ///< In the order given.
};

/// A contest's pupils, hands and scores. It has no clock: each event says when it happens.
class Room {
 public:
  /// What the scorer made of an answer's parts. Empty for other events.
  using Applied = std::expected<std::vector<ScoredAnswer>, Message>;

  explicit Room(ContestPlan plan);

  /// Whether the phase admits an event of this kind.
  bool allows(RoomEvent::Kind kind) const;
  /// A refused event changes nothing. An unreadable answer is refused rather than marked wrong, so
  /// that a typing slip costs no points.
  Applied apply(const RoomEvent& event);

  /// For replaying a damaged journal: skips ahead to the hand and phase of its next good line.
  void move_to(std::size_t hand, RoomPhase phase);
  /// For replaying a damaged journal: adds a stand-in for a pupil whose join event was lost.
  void make_place_for(std::size_t pupil);

  const ContestPlan& plan() const { return plan_; }
  RoomPhase phase() const { return phase_; }
  /// The current hand's index, from 0. In the lobby it is 0.
  std::size_t hand() const { return hand_; }
  const Puzzle& puzzle() const { return plan_.hands[hand_]; }
  /// The time of the latest event, from the start of the hand.
  std::chrono::milliseconds time() const { return time_; }
  /// Whether the hand was dealt and not skipped.
  bool counts(std::size_t hand) const { return counting_[hand]; }
  bool is_locked() const { return is_locked_; }

  /// Includes removed pupils, whose places are reused only when the list is full.
  const std::vector<Contestant>& pupils() const { return pupils_; }
  std::optional<std::size_t> pupil_with_key(std::string_view key) const;
  std::optional<std::size_t> pupil_named(std::string_view name) const;
  /// The index that the next new pupil gets.
  std::size_t free_place() const;
  std::size_t smallest_team() const;

  /// The pupil's answers to the current hand.
  std::span<const ContestAnswer> answers_of(std::size_t pupil) const;
  /// Whether the pupil can give no further answer to the hand in play.
  bool is_done(std::size_t pupil) const;
  bool is_everyone_done() const;

 private:
  Message join(const RoomEvent& event);
  Message change_pupil(const RoomEvent& event);
  Message rename(const RoomEvent& event);
  void forget_name(std::size_t pupil);
  Applied answer(const RoomEvent& event);
  std::int64_t points_for(Credit credit, std::chrono::milliseconds time) const;
  void change_room(RoomEvent::Kind kind);
  void void_hand();
  void deal_next();

  ContestPlan plan_;
  RoomPhase phase_ = RoomPhase::lobby;
  std::size_t hand_ = 0;
  std::chrono::milliseconds time_{};
  std::vector<bool> counting_;
  std::size_t answers_ = 0;
  bool is_locked_ = false;
  std::vector<Contestant> pupils_;
  std::map<std::string, std::size_t, std::less<>> by_key_;
  std::multimap<std::string, std::size_t> by_name_;
  std::map<std::size_t, HandScorer> scorers_;  // By pupil, for the hand in play.
};

}  // namespace make24
