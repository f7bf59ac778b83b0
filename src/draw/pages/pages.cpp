#include "draw/pages/pages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <string_view>
#include <tuple>
#include <utility>

#include "draw/pages/canvas.hpp"
#include "draw/pages/exercise.hpp"
#include "draw/pages/pagination.hpp"
#include "engine/text/message.hpp"

namespace make24 {
namespace {

using Side = TextStyle::Side;

constexpr double gap = 9;

class PagePainter {
 public:
  PagePainter(const Worksheet& worksheet, const PageGrid& grid)
      : worksheet_(worksheet),
        grid_(grid),
        canvas_(area_of(worksheet.style.paper)),
        free_(area_of(worksheet.style.paper).inset(40, 30)) {}

  std::string paint(const PageContent& page) && {
    const Area footer = free_.cut_bottom(12);
    free_.cut_bottom(5);
    if (page.is_key) {
      paint_title(say(message("Answer key")));
      const double line = free_.height / static_cast<double>(grid_.lines_in_the_key);
      for (const PageSection& section : page.sections) paint_key(section, line);
    } else {
      // Every page has the whole heading, since a sheet's pages may get separated.
      const PageSection& section = page.sections.front();
      paint_title(worksheet_.sheets[section.sheet].version);
      paint_blanks(page.pupil);
      paint_instructions();
      paint_exercises(section);
    }
    paint_footer(footer, page);
    return std::move(canvas_).finish();
  }

 private:
  std::string say(const Message& words) const { return words.in(worksheet_.language); }

  void paint_footer(const Area& strip, const PageContent& page) {
    canvas_.write(strip, worksheet_.footer, {.size = 8, .colour = grey::soft});
    if (page.of == 1) return;
    canvas_.write(strip, say(message("Page {} of {}", page.number, page.of)),
                  {.size = 8, .colour = grey::soft, .side = Side::end});
  }

  void paint_title(std::string_view label) {
    Area strip = free_.cut_top(38);
    Area pill;
    const TextStyle style{13, true, grey::ink, Side::middle};
    if (!label.empty()) {
      pill = strip.cut_right(style.width_of(label) + 22).inset(0, 6);
      strip.cut_right(gap);
      canvas_.frame(pill, pill.height / 2, grey::ink, grey::none);
    }
    canvas_.write_wrapped(strip, worksheet_.title, {.size = 26, .bold = true});
    canvas_.write(pill, label, style);
  }

  void paint_blanks(const PupilName& pupil) {
    Area strip = free_.cut_top(25).cut_bottom(12);
    free_.cut_top(gap);
    const double width = strip.width + gap;
    const TextStyle style{.size = 10.5};
    using Blank = std::tuple<Message, double, std::string>;
    for (const auto& [label, share, value] :
         {Blank(message_in("blank on a sheet", "Name"), 0.29, pupil.name),
          Blank(message_in("blank on a sheet", "Class"), 0.18, pupil.class_name),
          Blank(message_in("blank on a sheet", "Number"), 0.18, pupil.number),
          Blank(message_in("blank on a sheet", "Date"), 0.2, ""),
          Blank(message_in("blank on a sheet", "Score"), 0.15, "")}) {
      Area blank = strip.cut_left(width * share);
      blank.cut_right(gap);
      canvas_.write(blank.cut_left(style.width_of(say(label)) + 3), say(label), style);
      canvas_.underline(blank, grey::soft);
      blank.top -= 2;
      canvas_.write(blank, value, {12, true, grey::ink, Side::middle});
    }
  }

  void paint_instructions() {
    const TextStyle plain{.size = 10};
    const TextStyle bold{.size = 10, .bold = true};
    const double width = free_.width - 20;
    const double text_height = plain.height_of(worksheet_.instructions, width);
    const Area box = free_.cut_top(text_height + bold.height_of(worksheet_.tip, width) + 12);
    free_.cut_top(gap);
    canvas_.frame(box, 8, grey::none, grey::tint);
    Area inner = box.inset(10, 6);
    canvas_.write_wrapped(inner.cut_top(text_height), worksheet_.instructions, plain);
    canvas_.write_wrapped(inner, worksheet_.tip, bold);
  }

  void paint_exercises(const PageSection& section) {
    ExercisePainter painter(canvas_, worksheet_, grid_);
    for (std::size_t at = 0; at < section.count; ++at) {
      const std::size_t index = section.first + at;
      painter.paint(free_.row(at / grid_.columns, grid_.rows, gap)
                        .column(at % grid_.columns, grid_.columns, gap),
                    index + 1, worksheet_.sheets[section.sheet].exercises[index]);
    }
  }

  /// The places for a hand's number, cards, solution, level and count of solutions.
  std::array<Area, 5> key_cells(Area strip) const {
    const double width = strip.width;
    const double cards_share = grid_.largest_hand <= 4 ? 0.2 : 0.27;
    std::array cells{strip.cut_left(width * 0.07), strip.cut_left(width * cards_share),
                     strip.cut_left(width * (0.7 - cards_share)), strip.cut_left(width * 0.12),
                     strip};
    for (std::size_t at = 0; at + 1 < cells.size(); ++at) cells.at(at).cut_right(gap);
    return cells;
  }

  void paint_key_heading(const Area& strip) {
    const auto [number, cards, solution, level, count] = key_cells(strip);
    const TextStyle style{9, false, grey::soft};
    canvas_.write(number, say(message_in("in the key", "No.")), style);
    canvas_.write(cards, say(message_in("in the key", "Hand")), style);
    canvas_.write(
        solution,
        say(worksheet_.tip.empty() ? message_in("in the key", "Easiest solution")
                                   : message_in("in the key", "Solution by the strategy")),
        style);
    canvas_.write(level, say(message_in("in the key", "Level")), style);
    canvas_.write(count, say(message_in("in the key", "Solutions")),
                  {9, false, grey::soft, Side::end});
    canvas_.underline(strip, grey::ink, 0.8);
  }

  void paint_key_line(const Area& strip, std::size_t index, const Exercise& exercise) {
    auto [number, cards, solution, level, count] = key_cells(strip.inset(0, 1));
    const TextStyle style{.size = 11.5};
    canvas_.write(number, std::to_string(index + 1), style);
    canvas_.write_wrapped(
        cards, with_minus_signs(fmt::to_string(fmt::join(exercise.puzzle.cards, ", "))), style);
    if (worksheet_.style.layout == SheetLayout::steps && !exercise.working.empty()) {
      canvas_.write_wrapped(solution.cut_bottom(solution.height * 0.45), exercise.working,
                            {.size = 9, .colour = grey::soft});
    }
    canvas_.write_wrapped(solution, exercise.answer, style);
    canvas_.write(level, exercise.level, style);
    canvas_.write(count, exercise.solutions, {.size = 11.5, .side = Side::end});
    canvas_.underline(strip, grey::faint, 0.4);
  }

  void paint_key(const PageSection& section, double line) {
    const Sheet& sheet = worksheet_.sheets[section.sheet];
    Area heading = free_.cut_top(line * key_heading_lines);
    const Area titles = heading.cut_bottom(20);
    canvas_.write(heading.cut_bottom(16), sheet.version, {.size = 13, .bold = true});
    paint_key_heading(titles);
    for (std::size_t index = section.first; index < section.first + section.count; ++index) {
      paint_key_line(free_.cut_top(line), index, sheet.exercises[index]);
    }
  }

  const Worksheet& worksheet_;
  const PageGrid& grid_;
  PageCanvas canvas_;
  Area free_;  ///< What is left of the page.
};

}  // namespace

std::vector<DrawnPage> draw_pages(const Worksheet& worksheet) {
  const PageGrid grid(worksheet);
  std::vector<DrawnPage> pages;
  for (const PageContent& page : paginate(worksheet)) {
    pages.push_back({PagePainter(worksheet, grid).paint(page), page.is_key});
  }
  return pages;
}

}  // namespace make24
