#include "worksheet/page_painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "art/card_painter.hpp"
#include "text/message.hpp"

namespace make24::sheets {
namespace {

// All lengths are in points.
constexpr qreal margin = 40;
constexpr qreal gap = 10;
constexpr qreal title_height = 40;
constexpr qreal blanks_height = 28;
constexpr qreal instructions_height = 38;
constexpr qreal footer_height = 18;
constexpr qreal badge_size = 19;
constexpr qreal writing_height = 31;

class PagePainter {
 public:
  PagePainter(Canvas& canvas, const Worksheet& worksheet)
      : canvas_(canvas),
        worksheet_(worksheet),
        free_(QRectF(QPointF(), canvas.size()).adjusted(margin, margin - 6, -margin, 14 - margin)) {
  }

  void paint(const Page& page) {
    paint_footer(page);
    if (page.is_key) {
      paint_title(worksheet_.title, say(message("Answer key", "参考答案")));
      take(gap / 2);
      const qreal line = free_.height() / lines_in_the_key;
      for (const Section& section : page.sections) paint_key(section, line);
      return;
    }
    // Every page has the whole heading, since the pages of a sheet get parted.
    const Section& section = page.sections.front();
    paint_title(worksheet_.title, worksheet_.sheets[section.sheet].version);
    paint_blanks();
    paint_instructions();
    paint_exercises(section);
  }

 private:
  std::string say(const Message& words) const { return words.in(worksheet_.language); }

  /// Cuts a strip from the top of the space that is left.
  QRectF take(qreal height) {
    const QRectF strip(free_.topLeft(), QSizeF(free_.width(), height));
    free_.setTop(strip.bottom());
    return strip;
  }

  void paint_footer(const Page& page) {
    free_.setBottom(free_.bottom() - footer_height);
    const QRectF strip(free_.left(), free_.bottom() + 6, free_.width(), footer_height - 6);
    canvas_.write(strip, worksheet_.footer, {.size = 8, .colour = soft_ink});
    if (page.of == 1) return;
    canvas_.write(strip, say(message("Page {} of {}", "第 {} 页，共 {} 页", page.number, page.of)),
                  {.size = 8, .colour = soft_ink, .side = Qt::AlignRight});
  }

  void paint_title(const std::string& title, const std::string& label) {
    QRectF strip = take(title_height);
    if (!label.empty()) {
      const TextStyle style{13, QFont::Bold, ink, Qt::AlignHCenter};
      const qreal width = canvas_.width_of(label, style) + 26;
      const QRectF pill(strip.right() - width, strip.center().y() - 13, width, 26);
      canvas_.frame(pill, 13, ink, Qt::transparent);
      canvas_.write(pill, label, style);
      strip.setRight(pill.left() - gap);
    }
    canvas_.write(strip, title, {.size = 26, .weight = QFont::Bold, .wraps = true});
  }

  void paint_blanks() {
    const QRectF strip = take(blanks_height);
    const std::array blanks{std::pair(message("Name", "姓名"), 0.46),
                            std::pair(message("Date", "日期"), 0.33),
                            std::pair(message("Score", "得分"), 0.21)};
    const qreal spacing = 16;
    qreal left = strip.left();
    for (const auto& [label, share] : blanks) {
      const qreal right = left + (strip.width() + spacing) * share - spacing;
      const qreal width = canvas_.width_of(say(label), {});
      canvas_.write({left, strip.bottom() - 16, width, 18}, say(label), {});
      canvas_.rule(left + width + 5, right, strip.bottom() - 1, soft_ink);
      left = right + spacing;
    }
    take(gap);
  }

  void paint_instructions() {
    const QRectF strip = take(instructions_height);
    canvas_.frame(strip, 8, Qt::transparent, tint);
    canvas_.write(strip.adjusted(12, 3, -12, -3), worksheet_.instructions,
                  {.size = 10.5, .wraps = true});
    take(gap);
  }

  void paint_exercises(const Section& section) {
    const std::size_t across = columns(worksheet_);
    const QSizeF pitch((free_.width() + gap) / static_cast<qreal>(across),
                       (free_.height() + gap) / rows_on_a_sheet);
    for (std::size_t at = 0; at < section.count; ++at) {
      const std::size_t row = at / across;
      const QPointF offset(static_cast<qreal>(at % across) * pitch.width(),
                           static_cast<qreal>(row) * pitch.height());
      const std::size_t index = section.first + at;
      paint_exercise({free_.topLeft() + offset, pitch - QSizeF(gap, gap)}, index + 1,
                     worksheet_.sheets[section.sheet].exercises[index]);
    }
  }

  void paint_exercise(const QRectF& cell, std::size_t number, const Exercise& exercise) {
    canvas_.frame(cell, 9, faint_ink, Qt::transparent);
    const QRectF inner = cell.adjusted(9, 8, -11, -9);
    const QRectF badge(inner.topLeft(), QSizeF(badge_size, badge_size));
    canvas_.frame(badge, badge_size / 2, Qt::transparent, ink);
    canvas_.write(badge.adjusted(2, 0, -2, 0), std::to_string(number),
                  {10.5, QFont::Bold, Qt::white, Qt::AlignHCenter});
    paint_cards(inner.adjusted(badge_size + 8, 0, 0, -writing_height), exercise.cards);

    const std::string goal = fmt::format("= {}", exercise.target);
    const TextStyle style{15, QFont::Bold, ink, Qt::AlignRight};
    const qreal width = canvas_.width_of(goal, style);
    canvas_.write({inner.right() - width, inner.bottom() - 19, width, 22}, goal, style);
    canvas_.rule(inner.left() + 2, inner.right() - width - 5, inner.bottom(), soft_ink);
  }

  void paint_cards(const QRectF& space, std::span<const Card> cards) {
    const qreal spacing = 5;
    const auto most = static_cast<qreal>(largest_hand_);
    const qreal width =
        std::min(space.height() / art::card_aspect, (space.width() + spacing) / most - spacing);
    QRectF place(space.topLeft(), QSizeF(width, width * art::card_aspect));
    for (const Card& card : cards) {
      art::paint_card(canvas_.painter(), place, card, worksheet_.faces,
                      art::CardPalette::black_and_white());
      place.translate(width + spacing, 0);
    }
  }

  void paint_key(const Section& section, qreal line) {
    const Sheet& sheet = worksheet_.sheets[section.sheet];
    canvas_.write(take(line).translated(0, 3), sheet.version, {13, QFont::Bold});
    const QRectF heading = take(line * (key_heading_lines - 1));
    paint_key_line(heading,
                   {say(message("No.", "题号")), say(message("Cards", "牌")),
                    say(message("Easiest solution", "最容易的解法")), say(message("Level", "难度")),
                    say(message("Solutions", "不同解法数"))},
                   {9, QFont::Bold, soft_ink});
    canvas_.rule(heading.left(), heading.right(), heading.bottom(), ink, 0.8);
    for (std::size_t index = section.first; index < section.first + section.count; ++index) {
      const Exercise& exercise = sheet.exercises[index];
      const Puzzle puzzle = puzzle_of(exercise.cards, {.faces = worksheet_.faces});
      const QRectF strip = take(line);
      paint_key_line(strip,
                     {std::to_string(index + 1), fmt::to_string(fmt::join(puzzle.cards, ", ")),
                      exercise.answer, exercise.level, exercise.solutions},
                     {.size = 11.5, .wraps = true});
      canvas_.rule(strip.left(), strip.right(), strip.bottom(), faint_ink, 0.4);
    }
  }

  void paint_key_line(const QRectF& strip, const std::array<std::string, 5>& cells,
                      TextStyle style) {
    constexpr std::array edges{0.0, 0.07, 0.32, 0.77, 0.88, 1.0};
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const bool is_last = at + 1 == cells.size();
      if (is_last) style.side = Qt::AlignRight;
      const qreal width = (edges[at + 1] - edges[at]) * strip.width() - (is_last ? 0 : gap);
      canvas_.write({strip.left() + edges[at] * strip.width(), strip.top(), width, strip.height()},
                    cells[at], style);
    }
  }

  Canvas& canvas_;
  const Worksheet& worksheet_;
  std::size_t largest_hand_ = largest_hand(worksheet_);
  QRectF free_;
};

}  // namespace

void paint_page(Canvas& canvas, const Worksheet& worksheet, const Page& page) {
  PagePainter(canvas, worksheet).paint(page);
}

}  // namespace make24::sheets
