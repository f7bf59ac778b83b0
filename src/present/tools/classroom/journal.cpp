#include "present/tools/classroom/journal.hpp"

#include <algorithm>
#include <utility>

namespace make24 {
namespace {

using Kind = RoomEvent::Kind;

struct JournalLine {
  RoomEvent::Kind event = RoomEvent::Kind::pause;
  std::uint32_t ms = 0;
  std::size_t pupil = 0;
  std::size_t team = 0;
  std::string text;
  std::string key;
  // The state after the event, so that the last line is enough to list a contest.
  RoomPhase phase = RoomPhase::lobby;
  std::size_t hand = 0;
  MAKE24_FIELDS(JournalLine, event, ms, pupil, team, text, key, phase, hand)
};

std::string_view take_line(std::string_view& lines) {
  const std::string_view line = lines.substr(0, lines.find('\n'));
  lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  return line;
}

Reply<ContestJournal> read_heading(std::string_view line) {
  const auto heading = read_json<ContestHeading>(line);
  if (heading && heading->format == ContestHeading{}.format) {
    if (auto plan = plan_of(heading->setup))
      return ContestJournal{*heading, Room(std::move(*plan))};
  }
  return std::unexpected(message("This contest's file is damaged, or is from a later release."));
}

/// Where the room must have been for the line's event to happen.
std::pair<std::size_t, RoomPhase> state_before(const JournalLine& line) {
  const bool has_dealt = line.phase != RoomPhase::finished;
  if (line.event == Kind::next || line.event == Kind::skip) {
    if (has_dealt && line.hand == 0) return {0, RoomPhase::lobby};
    return {line.hand - (has_dealt ? 1 : 0),
            line.event == Kind::next ? RoomPhase::revealed : RoomPhase::playing};
  }
  if (line.event == Kind::resume) return {line.hand, RoomPhase::paused};
  if (line.event == Kind::pause || line.event == Kind::reveal)
    return {line.hand, RoomPhase::playing};
  if (line.event == Kind::finish)
    return {line.hand, line.hand == 0 ? RoomPhase::lobby : RoomPhase::revealed};
  return {line.hand, line.phase};
}

/// Applies one line, and returns false if it does not fit. `next_hand`, the following line's hand,
/// tells a real jump over lost lines from a corrupt hand number.
bool replay(JournalLine line, std::size_t next_hand, ContestJournal& journal) {
  Room& room = journal.room;
  const auto [hand, phase] = state_before(line);
  if (hand < room.hand() || (hand > room.hand() && hand > next_hand)) return false;
  room.move_to(hand, phase);
  const bool is_about_a_pupil = line.event != Kind::join && line.event <= Kind::remove;
  if (is_about_a_pupil && journal.damaged_lines > 0) room.make_place_for(line.pupil);
  return room
      .apply({line.event, std::chrono::milliseconds(line.ms), line.pupil, line.team,
              std::move(line.text), std::move(line.key), true})
      .has_value();
}

}  // namespace

std::string journal_line(const RoomEvent& event, const Room& room) {
  return write_json(JournalLine{event.kind, static_cast<std::uint32_t>(event.time.count()),
                                event.pupil, event.team, event.text, event.key, room.phase(),
                                room.hand()});
}

Reply<ContestJournal> read_journal(std::string_view lines) {
  auto journal = read_heading(take_line(lines));
  if (!journal) return journal;
  std::optional<JournalLine> waiting;
  const auto replay_waiting = [&](std::size_t next_hand) {
    if (waiting && !replay(std::move(*waiting), next_hand, *journal)) ++journal->damaged_lines;
  };
  while (!lines.empty()) {
    auto line = read_json<JournalLine>(take_line(lines));
    if (!line) {
      ++journal->damaged_lines;
      continue;
    }
    replay_waiting(line->hand);
    waiting = std::move(*line);
  }
  replay_waiting(journal->room.plan().hands.size());
  return journal;
}

std::optional<ContestSummary> summary_of(const ContestShelf::Spine& spine) {
  const auto start = read_heading(spine.first_line);
  if (!start) return std::nullopt;
  const ContestPlan& plan = start->room.plan();
  const JournalLine last = read_json<JournalLine>(spine.last_line).value_or(JournalLine{});
  const bool is_finished = last.phase == RoomPhase::finished;
  const Message state = is_finished                      ? message_in("contest", "Finished")
                        : last.phase == RoomPhase::lobby ? message_in("contest", "Not started")
                                                         : progress_of(plan, last.hand);
  return ContestSummary{{spine.id, start->heading.created, title_of(plan), state, is_finished},
                        !is_finished && last.event != RoomEvent::Kind::close};
}

Message title_of(const ContestPlan& plan) {
  return plural("{1}, {0} hand", "{1}, {0} hands", plan.hands.size(), to_message(plan.format));
}

}  // namespace make24
