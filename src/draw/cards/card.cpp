#include "draw/cards/card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <initializer_list>
#include <string_view>

#include "draw/cards/court.hpp"
#include "draw/cards/palette.hpp"
#include "engine/expression/printer.hpp"

namespace make24 {
namespace {

// Everything is drawn on a card of this size, with the origin at its centre.
constexpr int card_width = 250;
constexpr int card_height = 350;

/// In the order of `Suit`, each about 100 across and centred on the origin.
constexpr std::array<std::string_view, suit_count> suit_outlines{
    "M0-52C14-34 46-16 46 9 46 34 16 39 5 21Q7 40 19 50H-19Q-7 40-5 21C-16 39-46 34-46 "
    "9-46-16-14-34 "
    "0-52Z",
    "M0 48C-14 30-48 8-48-20-48-52-8-56 0-26 8-56 48-52 48-20 48 8 14 30 0 48Z",
    "M-17-11A24 24 0 1 1 17-11 24 24 0 1 1 5 22Q7 40 19 50H-19Q-7 40-5 22A24 24 0 1 1-17-11Z",
    "M0-53Q17-23 42 0 17 23 0 53-17 23-42 0-17-23 0-53Z"};

constexpr std::array<CardPalette, suit_count> suit_palettes{{
    {.suit = "#232a45", .tint = "#dde8ff", .robe = "#3d6bdc", .hair = "#3b3552", .skin = "#ffe0c2"},
    {.suit = "#d6283f", .tint = "#ffe1e3", .robe = "#e63950", .hair = "#8a4b2d", .skin = "#ffe3cc"},
    {.suit = "#232a45",
     .tint = "#d8f3e5",
     .robe = "#1c9c74",
     .hair = "#43302b",
     .skin = "#dba273",
     .cheek = "#e07f66"},
    {.suit = "#d6283f", .tint = "#ffeccb", .robe = "#f0592f", .hair = "#d9822b", .skin = "#ffd9b8"},
}};

CardPalette palette_for(const Card& card, Ink ink) {
  if (ink == Ink::colour) return suit_palettes.at(static_cast<std::size_t>(card.suit));
  // A grey minus could fade on a photocopy.
  return {.paper = "#fff",
          .edge = "#000",
          .line = "#000",
          .suit = is_red(card.suit) && card.rank >= 0 ? "#555" : "#000",
          .tint = "#fff",
          .robe = "#999",
          .hair = "#666",
          .skin = "#fff",
          .cheek = "#e4e4e4",
          .gold = "#ddd"};
}

/// `content` on a rounded rectangle, in the suit's colour unless it names another.
std::string framed(int height, const CardPalette& palette, std::string_view content) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" font-weight="700" )"
      R"(font-family="Quicksand,sans-serif" text-anchor="middle">)"
      R"(<rect x="2" y="2" width="{2}" height="{3}" rx="24" fill="{4}" stroke="{5}" )"
      R"~(stroke-width="3"/><g transform="translate({6} {7})" fill="{8}">{9}</g></svg>)~",
      card_width, height, card_width - 4, height - 4, palette.paper, palette.edge, card_width / 2,
      height / 2, palette.suit, content);
}

std::string pip(Suit suit, int x, int y, int size) {
  return fmt::format(R"~(<path transform="translate({} {}) scale({})" d="{}"/>)~", x, y,
                     size / 100.0, suit_outlines.at(static_cast<std::size_t>(suit)));
}

/// The pips of 2 to 10 stand as on a real card, but all upright.
std::string pips(const Card& card) {
  const std::int64_t rank = std::abs(card.rank);
  // The minus makes an index so wide that it would touch the usual top pip of a 3.
  const int reach_of_three = card.rank < 0 ? 64 : 86;
  const int size = card.rank == -3 ? 60
                   : rank <= 3     ? 92 - (static_cast<int>(rank) * 6)
                   : rank <= 5     ? 70
                   : rank <= 8     ? 56
                                   : 48;
  std::string drawn;
  const auto pairs = [&](std::initializer_list<int> rows) {
    for (const int y : rows) drawn += pip(card.suit, -54, y, size) + pip(card.suit, 54, y, size);
  };
  const auto singles = [&](std::initializer_list<int> rows) {
    for (const int y : rows) drawn += pip(card.suit, 0, y, size);
  };
  if (rank == 2) singles({-56, 56});
  if (rank == 3) singles({-reach_of_three, 0, reach_of_three});
  if (rank == 4) pairs({-52, 52});
  if (rank == 5) pairs({-56, 56});
  if (rank >= 6 && rank <= 8) pairs({-64, 0, 64});
  if (rank >= 9) pairs({-75, -25, 25, 75});
  if (rank == 5 || rank == 9) singles({0});
  if (rank == 7) singles({-32});
  if (rank == 8) singles({-32, 32});
  if (rank == 10) singles({-50, 50});
  return drawn;
}

std::string top_index(const Card& card) {
  return fmt::format(R"(<text x="-110" y="-106" font-size="78" text-anchor="start">{}</text>)",
                     index_of(card));
}

// The index is upright and has no pip: a child may read an inverted 6 as 9, or count the pip.
std::string bottom_index(const Card& card) {
  return fmt::format(R"(<text x="110" y="160" font-size="78" text-anchor="end">{}</text>)",
                     index_of(card));
}

/// A picture on a disc, over a badge with what the card counts.
std::string pictured(const Card& card, Faces faces, const CardPalette& palette) {
  const std::int64_t rank = std::abs(card.rank);
  const std::string picture = rank == 1
                                  ? pip(card.suit, 0, -4, 124)
                                  : pip(card.suit, 88, -134, 44) + draw_portrait(rank, palette);
  const int badge_width = card.rank < 0 ? 164 : 124;
  return fmt::format(
      R"(<circle r="{0}" fill="{1}"/>{2}{3})"
      R"(<rect x="{6}" y="76" width="{7}" height="86" rx="43" stroke="{4}" stroke-width="6"/>)"
      R"(<text y="145" font-size="74" fill="#fff">{5}</text>)",
      portrait_radius, palette.tint, top_index(card), picture, palette.paper,
      print(value_of(card, faces), Notation::school), -badge_width / 2, badge_width);
}

/// As large as fits across the card.
std::string large_number(std::int64_t number, int tallest) {
  const int size = std::min(tallest, 340 / static_cast<int>(std::to_string(number).size()));
  return fmt::format(R"(<text y="{}" font-size="{}">{}</text>)", size * 35 / 100, size,
                     print(number, Notation::school));
}

}  // namespace

std::string draw_card(const Card& card, Faces faces, Ink ink) {
  const std::int64_t rank = std::abs(card.rank);
  if (rank == 0 || rank > king) return draw_numeral_card(card, faces, ink);
  const CardPalette palette = palette_for(card, ink);
  return framed(card_height, palette,
                rank == 1 || rank > 10 ? pictured(card, faces, palette)
                                       : top_index(card) + pips(card) + bottom_index(card));
}

std::string draw_numeral_card(const Card& card, Faces faces, Ink ink) {
  return framed(card_height, palette_for(card, ink),
                pip(card.suit, -86, -132, 44) + large_number(value_of(card, faces), 230) +
                    pip(card.suit, 86, 132, 44));
}

std::string draw_tile(std::int64_t number, Ink ink) {
  CardPalette palette = palette_for({number, number < 0 ? Suit::hearts : Suit::spades}, ink);
  if (ink == Ink::colour) {
    palette.paper = palette.tint;
    palette.edge = palette.robe;
  }
  return framed(card_width, palette, large_number(number, 160));
}

}  // namespace make24
