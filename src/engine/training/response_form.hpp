#pragma once

#include <optional>
#include <string_view>

#include "make24/puzzle.hpp"

// What rewards ask of a response beside its answer.
namespace make24 {

/// The response without the tokens with which a model ends its turn, such as `<|im_end|>`.
std::string_view without_end_tokens(std::string_view response);

/// What follows the first thinking, unless that is never closed.
std::optional<std::string_view> after_thinking(std::string_view response);

/// Whether the response is one block of thinking and then one answer tag, which holds only one
/// answer that can be read. It need not be right.
bool is_in_format(const Puzzle& puzzle, std::string_view response);

}  // namespace make24
