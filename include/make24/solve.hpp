#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "make24/puzzle.hpp"

namespace make24 {

/// How much a search may spend before it gives up.
struct Budget {
  std::optional<std::chrono::nanoseconds> timeout;  ///< No limit if empty.
  std::size_t memory_bytes = std::size_t{1} << 31;  ///< For the search's tables and results.
  unsigned threads = 1;                             ///< 0 uses every core.
  std::stop_token stop;                             ///< Ends the search from another thread.
  /// Called now and then during long work with the share done, 0 to 1, by one thread at a time.
  std::function<void(double)> progress;
};

/// What `solve` looks for.
struct SolveOptions {
  bool all = false;       ///< Every distinct solution, simplest first, rather than any one.
  std::size_t limit = 0;  ///< With `all`: return at most this many. 0 is no limit.
  Budget budget;
};

/// How a search ended. `impossible` is a proof.
enum class Outcome : std::uint8_t { solved, impossible, gave_up };

/// The result of `solve`.
struct Solutions {
  Outcome outcome = Outcome::gave_up;
  std::vector<std::string> expressions;  ///< In ASCII, like `8/(3-8/3)`; empty unless solved.
};

/// Solves a puzzle exactly. The result does not depend on the number of threads.
Result<Solutions> solve(const Puzzle& puzzle, const SolveOptions& options = {});

/// Whether two answers are one idea, such as `1*2*3*4` and `4*3*2/1`.
Result<bool> same_idea(std::string_view first, std::string_view second, const Rules& rules = {});

}  // namespace make24
