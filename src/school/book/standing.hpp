#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "school/book/book.hpp"

// What follows from the book.
namespace make24 {

/// The hands that are right, or with many ways, the different right answers.
std::size_t score_of(const Task& task, const ClassResult& result);
/// `7/10`, or with many ways the bare score.
std::string print_score(const Task& task, const ClassResult& result);

/// As a teacher would read it.
Message to_message(const SetAnswer& answer);

/// Whether the pupil, who is now in this class, was given the task and has no result.
bool is_missing(const Task& task, const SchoolClass& group, const ListedPupil& pupil);

/// The places in the list of those with a result, best first. Of equal scores the faster is first,
/// if the times of all of them are known.
std::vector<std::size_t> best_first(const Task& task, const SchoolClass& group);

inline constexpr std::size_t fewest_telling_hands = 4;
inline constexpr std::size_t most_telling_hands = 12;

/// How a pupil did with the latest hands that called for one strategy.
struct Grasp {
  enum class Band : std::uint8_t { unknown, weak, middling, secure };

  std::size_t right = 0;
  std::size_t hands = 0;

  Band band() const;
};

Message to_message(Grasp::Band band);

/// By `Strategy`.
using Grasps = std::array<Grasp, strategy_count>;

/// In the order of the list.
std::vector<Grasps> grasps_of(const Book& book, const SchoolClass& group);

}  // namespace make24
