#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>

#include "engine/text/message.hpp"
#include "engine/text/names.hpp"
#include "make24/solve.hpp"

namespace make24 {

enum class TraceSearch : std::uint8_t { direct, depth_first, breadth_first };

inline constexpr Names<TraceSearch, 3> trace_search_names{"direct", "dfs", "bfs"};

inline constexpr std::size_t most_trace_lines = 1'000'000;
/// Where the search for a solvable hand is cut short, unless another length is asked for.
inline constexpr std::size_t usual_trace_lines = 10'000;

struct TraceOptions {
  TraceSearch search = TraceSearch::depth_first;
  std::uint64_t seed = 0;  ///< It is mixed with the hand, so one seed serves a whole data set.
  /// With the answer. A search that would pass it is cut short, and the solver supplies the rest.
  /// Without it, an impossible hand gets its whole search.
  std::optional<std::size_t> max_lines;
  Language language = Language::english;
};

struct TraceFailure {
  ErrorCode code = ErrorCode::gave_up;
  Message reason;
};

/// A search for the target, written out line by line for a model to learn from. The last line is
/// `Answer: ` and an expression or `none`. The puzzle must be within the solver's limits.
std::expected<std::string, TraceFailure> search_trace(const Puzzle& puzzle,
                                                      const TraceOptions& options,
                                                      const Budget& budget = {});

}  // namespace make24
