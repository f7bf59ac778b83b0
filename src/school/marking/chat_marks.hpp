#pragma once

#include <memory>
#include <optional>

#include "school/marking/marking.hpp"

namespace make24 {

/// Marks the file if it is a chat with homework results. Otherwise it leaves a stream of the same
/// bytes in its place.
std::optional<Marks> mark_if_a_chat(std::unique_ptr<ByteStream>& file, const MarkOptions& options);

}  // namespace make24
