#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/expression/expression.hpp"
#include "present/table/table_screen.hpp"
#include "school/contest/results.hpp"

// What the projector shows, with devices or without.
namespace make24 {

struct BoardHand {
  std::size_t number = 0;  ///< From 1.
  Message progress;        ///< "Hand 2 of 8".
  std::int64_t target = 0;
  Message task;
  Message prompt;
  Message rules;
  std::vector<TableCard> cards;
  MAKE24_FIELDS(BoardHand, number, progress, target, task, prompt, rules, cards)
};

struct BoardIdea {
  WorkingScreen working;   ///< Its note is its strategy.
  std::size_t pupils = 0;  ///< How many found it.
  std::string finder;      ///< Who was first.
  MAKE24_FIELDS(BoardIdea, working, pupils, finder)
};

struct BoardReveal {
  Message summary;
  std::vector<BoardIdea> ideas;
  MAKE24_FIELDS(BoardReveal, summary, ideas)
};

/// A pupil or a team.
struct BoardScore {
  std::size_t who = 0;
  std::size_t rank = 0;
  Message name;
  std::optional<std::size_t> team;  ///< For its colour.
  double score = 0;
  Message note;
  MAKE24_FIELDS(BoardScore, who, rank, name, team, score, note)
};

/// More would not fit a projector's screen.
inline constexpr std::size_t most_ideas_shown = 12;

struct HandSolutions {
  std::optional<std::size_t> count;  ///< Empty if counting them took too long.
  std::vector<Expression> simplest;  ///< Up to `most_ideas_shown`.
};

HandSolutions solutions_of(const Puzzle& hand);
/// How many there are, as a sentence.
Message to_message(const HandSolutions& solutions, const Puzzle& hand);

Message progress_of(const ContestPlan& plan, std::size_t hand);
BoardHand board_hand(const ContestPlan& plan, std::size_t hand);
BoardIdea board_idea(const Expression& solution);
/// The simplest solutions.
BoardReveal reveal_of(const Puzzle& hand);
BoardScore team_score(const Standing& team);
/// Who has won, of those ranked.
Message winners_of(const std::vector<BoardScore>& scores);

}  // namespace make24
