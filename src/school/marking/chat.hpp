#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "play/game/sets/set.hpp"

namespace make24 {

/// In all the sets of a chat together, since each may have to be solved.
inline constexpr std::size_t most_hands_in_chat = 1000;

/// Whole or damaged.
inline constexpr std::size_t most_results_in_chat = 20'000;

/// Its answers are not judged yet.
struct ChatResult {
  std::size_t line = 0;
  std::string name;
  std::vector<SetAnswer> answers;
};

struct ChatSet {
  SetOfHands set;
  std::vector<ChatResult> results;
};

struct DamagedResult {
  std::size_t line = 0;
  Message cause;  ///< It quotes the result's first line, if that is there.
};

/// The results among a group's messages, in their order. One that stands twice counts once.
struct Chat {
  std::vector<ChatSet> sets;
  std::vector<DamagedResult> damaged;
};

/// Reads only the codes. The lines for parents serve to name a result whose code is damaged.
std::expected<Chat, Message> read_chat(std::string_view text);

/// Whether a text, or the start of one, is meant as a chat rather than as a table.
bool holds_results(std::string_view text);

}  // namespace make24
