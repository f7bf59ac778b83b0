#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "school/marking/marking.hpp"

namespace make24 {

/// Adds up a class's answers by pupil and by hand. Both are indexes into the lists in `Marks`.
class Markbook {
 public:
  Markbook(const MarkOptions& options, Marks& marks) : options_(options), marks_(marks) {}

  /// Starts a part of the table. Its hands count as set only to the pupils in that part.
  void start_part(std::string version);
  /// Returns the hand's index, after applying the teacher's correction to it, if any.
  std::size_t add_hand(const Puzzle& hand, std::size_t question = 0);
  /// Returns the pupil's index. With `is_apart`, adds a new pupil even if the name is known.
  std::size_t add_pupil(const PupilName& pupil, bool is_apart);

  const Puzzle& puzzle(std::size_t hand) const { return marks_.hands[hand].puzzle; }

  /// Marks each answer in a text, from `place` on. Returns how many there are.
  std::size_t mark(std::size_t pupil, std::size_t hand, std::string_view text, AnswerPlace place);
  /// Records a marked answer, a teacher's own mark, or a cell without an answer.
  void note(std::size_t pupil, std::size_t hand, MarkedAnswer answer);
  /// Records an answer as in doubt, unless the teacher has already given a verdict on it.
  void ask(std::size_t pupil, std::size_t hand, UnmarkedRow doubt);

  void close();

 private:
  struct Mistake {
    CommonMistake first;
    std::size_t order = 0;
    std::set<std::size_t> pupils;
  };
  struct Hand {
    HandScorer fresh;
    std::map<std::size_t, HandScorer> scorers;  // By pupil.
    std::set<std::size_t> parts;
    std::set<std::size_t> answered;
    std::set<std::size_t> solved;
    std::set<std::string> ideas;
    std::map<std::string, Mistake> mistakes;  // By reason.
  };

  const MarkOptions& options_;
  Marks& marks_;
  Roster roster_;
  std::vector<std::set<std::size_t>> pupils_of_parts_;
  std::vector<Hand> hands_;
  std::map<std::vector<std::int64_t>, std::size_t> places_;  // By the sorted cards and the rules.
};

}  // namespace make24
