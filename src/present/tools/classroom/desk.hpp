#pragma once

#include <functional>
#include <string>

#include "play/game/entry.hpp"
#include "present/tools/classroom/messages.hpp"

namespace make24 {

/// The answer that a pupil is building. It survives a page reload, but is not saved to disk.
class Desk {
 public:
  using Judge = std::function<Room::Applied(const std::string& answer)>;

  /// `may_claim`: some hand of the contest has no solution.
  Desk(const Puzzle& hand, Input input, bool may_claim);

  /// Calls `judge` if the action submits an answer. An action that is not allowed changes nothing.
  PupilCue act(const Action& action, const Judge& judge);
  /// Sets the table and its buttons.
  void show(PupilScreen& screen) const;
  Input input() const { return entry_.input(); }

 private:
  bool allows(const Action& action) const;
  PupilCue give(const std::string& answer, const Judge& judge);

  Puzzle hand_;
  Entry entry_;
  Notice notice_;
  bool may_claim_;
};

}  // namespace make24
