#pragma once

#include <cstdint>
#include <optional>

#include "engine/coach/strategies/way_by.hpp"
#include "engine/text/message.hpp"

namespace make24 {

/// What a level asks for.
struct Goal {
  enum class Kind : std::uint8_t {
    plain,
    targets,   ///< Each hand has its own.
    use,       ///< The sign must be in the answer.
    avoid,     ///< It must not.
    two_ways,  ///< Two different solutions.
    maybe,     ///< A hand may be impossible.
    race,      ///< The third star is for finishing every hand before the owl.
    gate,      ///< A world's last level, which is also its test.
  };

  Kind kind = Kind::plain;
  Operator sign = Operator::add;

  /// Whether a right answer may not be enough.
  bool asks_more() const {
    return kind == Kind::use || kind == Kind::avoid || kind == Kind::two_ways;
  }
  /// Whether a right answer has, or lacks, the sign as it should.
  bool accepts(const Expression& answer) const;
  /// A word or two.
  Message label() const;
  /// A sentence for the child, or nothing for a plain level.
  Message task() const;
};

/// A solution that passes the test, by the strategy that is taught first.
std::optional<Expression> simplest_solution(const Puzzle& puzzle, const SolutionTest& suits);

}  // namespace make24
