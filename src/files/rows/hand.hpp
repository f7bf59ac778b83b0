#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/puzzle/cards.hpp"
#include "engine/text/message.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// Reads the cards of a line or a cell, with an optional target: `2 3 5 7 = 100`, `[3, 3, 8, 8]`.
/// The puzzle comes in with the rules to use. Returns the fault, or an empty message.
Message read_hand(std::string_view text, Puzzle& puzzle, Limits limits = Limits::solver);

/// Whether a hand's text has a target of its own.
inline bool names_a_target(std::string_view text) {
  return text.contains('=') || text.contains("＝");
}

/// What `read_hand` reads: the cards, and the target unless it is 24.
std::string print_hand(const Puzzle& puzzle, bool always_with_target = false);
void append_hand(const Puzzle& puzzle, std::string& out);

/// How many cards the text holds if it is a hand, else 0.
std::size_t count_cards(std::string_view text);

bool is_one_card(std::string_view text);

/// Whether the text is meant as a hand, even a faulty one, rather than as a title.
bool is_meant_as_a_hand(std::string_view text);

/// Whether the text is a date like `2024 10 5`, which would otherwise read as a hand.
bool is_a_date_in_numbers(std::string_view text);

bool holds_only_separators(std::string_view line);

/// `shown` is empty if the date is known only as a count of days.
Message turned_into_a_date(std::string_view shown);

}  // namespace make24
