#include "draw/pages/exercise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "draw/cards/card.hpp"
#include "engine/expression/printer.hpp"

namespace make24 {
namespace {

using Side = TextStyle::Side;

constexpr double badge_size = 18;
constexpr double badge_room = badge_size + 7;
constexpr double card_spacing = 4;
constexpr double tallest_card = 72;
constexpr double tallest_tile = 44;
/// The least height of a line in a child's writing.
constexpr double writing_height = 24;
constexpr double step_height = 28;

}  // namespace

void ExercisePainter::paint(const Area& cell, std::size_t number, const Exercise& exercise) {
  const SheetLayout layout = worksheet_.style.layout;
  canvas_.frame(cell, 9, grey::faint, grey::none);
  Area inner = layout == SheetLayout::numbers ? cell.inset(5, 5) : cell.inset(9, 8);
  Area top = inner.cut_top(hand_height(inner));
  paint_badge(top.cut_left(badge_room), number);
  paint_hand(top, exercise);
  if (layout == SheetLayout::steps) {
    paint_steps(inner, exercise);
  } else {
    paint_lines(inner, exercise);
  }
}

/// As tall as the width and the room for writing allow.
double ExercisePainter::hand_height(const Area& inner) const {
  const SheetLayout layout = worksheet_.style.layout;
  if (layout == SheetLayout::numbers) return badge_size;
  const double widest =
      Area{.width = inner.width - badge_room}.column(0, grid_.largest_hand, card_spacing).width;
  const double for_writing = layout == SheetLayout::steps
                                 ? static_cast<double>(grid_.step_rows + 1) * step_height
                                 : 2 * writing_height;
  return std::min(inner.height - for_writing, worksheet_.tiles
                                                  ? std::min(widest, tallest_tile)
                                                  : std::min(widest * card_aspect, tallest_card));
}

void ExercisePainter::paint_badge(const Area& corner, std::size_t number) {
  const Area badge{corner.left, corner.top, badge_size, badge_size};
  canvas_.frame(badge, badge_size / 2, grey::none, grey::ink);
  canvas_.write(badge.inset(1.5, 0), std::to_string(number), {10, true, grey::paper, Side::middle});
}

void ExercisePainter::paint_hand(const Area& strip, const Exercise& exercise) {
  const Ink ink = worksheet_.style.in_colour ? Ink::colour : Ink::black_and_white;
  for (std::size_t at = 0; at < exercise.cards.size(); ++at) {
    const std::int64_t value = exercise.puzzle.cards[at];
    if (worksheet_.style.layout == SheetLayout::numbers) {
      const Area place = strip.column(at, grid_.largest_hand, card_spacing);
      canvas_.frame(place, 4, grey::none, grey::tint);
      canvas_.write(place.inset(1, 0), print(value, Notation::school),
                    {14, true, grey::ink, Side::middle});
      continue;
    }
    const double width = worksheet_.tiles ? strip.height : strip.height / card_aspect;
    canvas_.place({strip.left + (static_cast<double>(at) * (width + card_spacing)), strip.top,
                   width, strip.height},
                  worksheet_.tiles ? draw_tile(value, ink)
                                   : draw_card(exercise.cards[at], worksheet_.faces, ink));
  }
}

void ExercisePainter::paint_lines(const Area& space, const Exercise& exercise) {
  const auto lines = static_cast<std::size_t>(std::max((space.height + 1) / writing_height, 1.0));
  for (std::size_t line = 0; line + 1 < lines; ++line) {
    canvas_.underline(space.row(line, lines), grey::faint, 0.5);
  }
  paint_answer_line(space.row(lines - 1, lines), exercise);
}

void ExercisePainter::paint_steps(const Area& space, const Exercise& exercise) {
  const std::size_t rows = grid_.step_rows + 1;
  for (std::size_t step = 0; step + 1 < exercise.cards.size(); ++step) {
    paint_step(space.row(step % grid_.step_rows, rows)
                   .column(step / grid_.step_rows, grid_.step_columns, 20));
  }
  paint_answer_line(space.row(rows - 1, rows), exercise);
}

/// Boxes for two numbers and their result, and a circle for the sign.
void ExercisePainter::paint_step(Area strip) {
  const double size = std::min(strip.height - 6, 26.0);
  strip = strip.cut_bottom(size);
  strip.cut_left(badge_room);
  const double sign_room = size + 8;
  const double box_width = (strip.width - (2 * sign_room)) / 3;
  const auto box = [&] { canvas_.frame(strip.cut_left(box_width), 4, grey::soft, grey::none); };
  box();
  canvas_.frame(strip.cut_left(sign_room).inset(5, 1), size / 2, grey::soft, grey::none);
  box();
  canvas_.write(strip.cut_left(sign_room), "=", {15, true, grey::ink, Side::middle});
  box();
}

void ExercisePainter::paint_answer_line(Area strip, const Exercise& exercise) {
  const std::string goal =
      fmt::format("= {}", print(exercise.puzzle.rules.target, Notation::school));
  const TextStyle style{15, true, grey::ink, Side::end};
  Area end = strip.cut_right(std::min(style.width_of(goal) + 2, strip.width * 0.4));
  canvas_.write(end.cut_bottom(14), goal, style);
  strip.cut_right(2);
  canvas_.underline(strip, grey::soft);
}

}  // namespace make24
