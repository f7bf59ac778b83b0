#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/expression/token.hpp"
#include "engine/text/message.hpp"
#include "make24/explain.hpp"

namespace make24 {

/// A row of the trace with what a front end needs to narrate it.
struct TraceFrame {
  TraceRow row;
  std::size_t position = 0;  ///< The current token's index, or the count at the end.
  std::optional<Step> step;  ///< What a reduction worked out.
};

/// The evaluator's actions, up to the first division by zero.
std::vector<TraceFrame> trace(std::span<const Token> tokens);

/// Like `trace`, but one frame at a time, to save memory: every frame holds both stacks.
void for_each_frame(std::span<const Token> tokens,
                    const std::function<void(const TraceFrame&)>& visit);

/// What happened in a frame, and why.
Message narrate(const TraceFrame& frame);

}  // namespace make24
