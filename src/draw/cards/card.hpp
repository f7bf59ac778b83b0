#pragma once

#include <cstdint>
#include <string>

#include "engine/puzzle/deck.hpp"

// Each picture is one <svg> with a viewBox and no size, id or style sheet, so that any number of
// them can stand inside a web page or another picture.
namespace make24 {

/// A card's height for each unit of width. A tile is square.
inline constexpr double card_aspect = 1.4;

enum class Ink : std::uint8_t { colour, black_and_white };

/// The card face up. A, J, Q and K show what they count; a rank that no real deck has shows as a
/// plain number.
std::string draw_card(const Card& card, Faces faces, Ink ink = Ink::colour);

/// The card with nothing to count or to know: its value, as large as fits.
std::string draw_numeral_card(const Card& card, Faces faces, Ink ink = Ink::colour);

/// A number tile, as in Countdown.
std::string draw_tile(std::int64_t number, Ink ink = Ink::colour);

}  // namespace make24
