#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "school/contest/room.hpp"

// A pupil's or a team's result. Removed pupils and skipped hands are not counted.
namespace make24 {

struct Standing {
  std::size_t who = 0;  ///< A pupil's or a team's place in its list.
  /// A team's is its pupils' mean, to a tenth, so that a smaller team has the same chance.
  double score = 0;
  std::size_t rank = 0;  ///< From 1; equal scores share a rank.
  std::size_t members = 1;
};

/// Sorts them, best first, and gives each its rank.
std::vector<Standing> ranked(std::vector<Standing> standings);
std::vector<Standing> pupil_standings(const Room& room);
/// Teams without a pupil come last.
std::vector<Standing> team_standings(const Room& room);

/// A group of right answers to the current hand that are the same idea.
struct FoundIdea {
  const ContestAnswer* first = nullptr;
  std::size_t finder = 0;  ///< The pupil who gave `first`.
  std::size_t pupils = 0;
};

/// The commonest first.
std::vector<FoundIdea> ideas_found(const Room& room);

/// A row for each answer, to which `mark` gives the same verdicts.
std::string contest_answers_csv(const Room& room, Language language);
/// A row for each pupil, with the points of each hand, and their team's result.
std::string contest_scores_csv(const Room& room, Language language);

}  // namespace make24
