#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "present/protocol/routes.hpp"
#include "present/tools/contest/board.hpp"
#include "present/tools/contest/setup.hpp"

namespace make24 {

struct ContestRequest {
  std::vector<FormValue> values;
  bool can_serve = false;  ///< The host can hold a live contest.
  std::string own_hands;
  std::uint32_t seed = 0;
  std::vector<std::string> pupils;  ///< The names of a class, if one takes part.
  MAKE24_FIELDS(ContestRequest, values, can_serve, own_hands, seed, pupils)
};

struct ContestDeal {
  ContestSetup setup;
  std::vector<std::string> hands;  ///< For the teacher to look over.
  std::vector<Message> notes;
  MAKE24_FIELDS(ContestDeal, setup, hands, notes)
};

/// The page keeps the place in the contest, and the points that the teacher has given.
struct ProjectorRequest {
  ContestSetup setup;
  std::size_t hand = 0;
  bool revealed = false;
  std::vector<std::int32_t> points;  ///< By team.
  MAKE24_FIELDS(ProjectorRequest, setup, hand, revealed, points)
};

struct ProjectorScreen {
  BoardHand hand;
  bool is_last = false;
  std::int64_t total_ms = 0;
  std::optional<BoardReveal> reveal;
  std::vector<BoardScore> teams;                  ///< Best first.
  std::vector<std::vector<std::string>> members;  ///< By team, if a class takes part.
  Message winners;
  MAKE24_FIELDS(ProjectorScreen, hand, is_last, total_ms, reveal, teams, members, winners)
};

/// An answer that a pupil has called out.
struct CalledAnswer {
  ContestSetup setup;
  std::size_t hand = 0;
  std::string answer;
  MAKE24_FIELDS(CalledAnswer, setup, hand, answer)
};

/// projector.form and projector.deal, which set up any contest; projector.show and projector.judge,
/// for one without devices.
void add_projector_routes(Routes& routes);

}  // namespace make24
