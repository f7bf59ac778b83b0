#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "present/tools/classroom/messages.hpp"
#include "school/contest/shelf.hpp"

// A saved contest is JSON lines: a heading, and then each event that the room accepted.
namespace make24 {

struct ContestHeading {
  std::uint32_t format = 1;
  std::int64_t created = 0;  ///< In seconds since 1970.
  std::string code;
  std::string pass;
  std::string language;  ///< The language of made-up names.
  ContestSetup setup;
  MAKE24_FIELDS(ContestHeading, format, created, code, pass, language, setup)
};

struct ContestJournal {
  ContestHeading heading;
  Room room;
  std::size_t damaged_lines = 0;
};

/// The line to save for an event that the room has just accepted.
std::string journal_line(const RoomEvent& event, const Room& room);

/// Plays the events again. A damaged line loses only its own event.
Reply<ContestJournal> read_journal(std::string_view lines);

struct ContestSummary {
  SavedContest row;
  bool was_cut_off = false;  ///< It was neither finished nor closed.
};

/// Returns nullopt if this release cannot read the contest's heading.
std::optional<ContestSummary> summary_of(const ContestShelf::Spine& spine);

/// "Race, 8 hands".
Message title_of(const ContestPlan& plan);

}  // namespace make24
