#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <mutex>

#include "cli/interrupt.hpp"
#include "cli/invocation.hpp"
#include "cli/progress_line.hpp"
#include "cli/rows.hpp"
#include "engine/solver/parallel.hpp"

// What `solve` and `reach` share.

namespace make24::cli {

inline constexpr Option threads_option{
    "--threads", Takes::whole, "N", phrase("Threads to use (every core)"), 1, 1024};
inline constexpr Option all_option{.name = "--all",
                                   .help = phrase("Every distinct solution, simplest first")};

/// Shares the threads and the memory out among the hands of a file.
class Turns {
 public:
  /// Adds the user's budget to the options.
  Turns(const Invocation& invocation, const Interrupt& interrupt, ProgressLine& progress,
        SolveOptions options = {});

  /// Every thread, all the memory, and the line of progress.
  const SolveOptions& full() const { return full_; }
  unsigned threads() const { return full_.budget.threads; }

  /// Calls `search` with the options, from any thread. A hand first gets one thread's share of the
  /// memory. Hands that prove hard are retried one at a time with the full budget. A long listing
  /// gets the full budget at once if it is free.
  template <class Search, class IsFinished>
  auto take(const Puzzle& puzzle, const Search& search, const IsFinished& is_finished) {
    const bool is_long = puzzle.cards.size() >= fewest_cards_for_hard;
    if (threads() == 1) return search(is_long ? full_ : shared_);
    if (full_.all && puzzle.cards.size() >= fewest_cards_for_threads) {
      if (const std::unique_lock turn(hard_hand_, std::try_to_lock); turn) return search(full_);
    }
    const auto& timeout = full_.budget.timeout;
    const auto start = timeout ? Clock::now() : Clock::time_point();
    auto found = search(is_long ? brief_ : shared_);
    if (std::invoke(is_finished, found) || (timeout && Clock::now() - start >= *timeout)) {
      return found;
    }
    const std::scoped_lock lock(hard_hand_);
    return search(full_);
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::size_t fewest_cards_for_hard = 9;

  SolveOptions full_;
  SolveOptions shared_;
  SolveOptions brief_;
  std::mutex hard_hand_;
};

/// Says why a search gave up, and returns the exit code for that.
Exit give_up(const Invocation& invocation, const Interrupt& interrupt);

/// Reports what went wrong with a file's rows, if anything, and returns the exit code.
Exit finish_rows(const Invocation& invocation, const Rows& rows, const Interrupt& interrupt,
                 bool gave_up);

}  // namespace make24::cli
