#pragma once

#include <cstddef>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"
#include "make24/puzzle.hpp"
#include "play/game/record.hpp"

namespace make24 {

inline constexpr std::size_t most_set_hands = 100;
inline constexpr std::size_t max_title_bytes = 300;
inline constexpr std::size_t most_pupil_name_characters = 40;

/// Hands to play in order, such as homework. Their rules are the same, except for the target.
struct SetOfHands {
  std::string title;
  std::vector<Puzzle> hands;

  bool operator==(const SetOfHands&) const = default;
};

/// What one player did with one hand.
struct SetAnswer {
  std::string text;      ///< Empty for none, and `none` for the claim of no solution.
  Duration time{};       ///< Zero if it is not known, as on paper.
  std::size_t ways = 0;  ///< How many different right answers it was judged to hold.

  bool operator==(const SetAnswer&) const = default;
};

struct SetResult {
  SetOfHands set;
  std::string name;
  std::vector<SetAnswer> answers;  ///< One for each hand.

  bool operator==(const SetResult&) const = default;
};

/// Reads hands like `1,2,3,4;2,3,7=20`, where a hand may have its own target.
std::expected<std::vector<Puzzle>, Message> read_hands(std::string_view list, const Rules& rules);

/// Why the set cannot be played on a screen, if it cannot.
std::optional<Message> find_fault(const SetOfHands& set);
std::optional<Message> find_fault_in_title(std::string_view title);
std::optional<Message> find_fault_in_name(std::string_view name, std::size_t most_characters);

/// A short name for any text, the same on every system.
std::string digest_of(std::string_view text);

std::size_t hands_right(const std::vector<SetAnswer>& answers);
Duration time_of(const std::vector<SetAnswer>& answers);

}  // namespace make24
