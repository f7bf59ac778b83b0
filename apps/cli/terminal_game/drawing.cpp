#include "cli/terminal_game/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cli/terminal.hpp"
#include "play/game/calendar.hpp"

namespace make24::cli {
namespace {

std::string draw_cards(const TableScreen& table) {
  std::array<std::string, 5> lines;
  for (const TableCard& card : table.cards) {
    const bool is_red = card.corner.ends_with("♥") || card.corner.ends_with("♦");
    const auto face = [&](const std::string& text) {
      return "│" + paint(text, is_red ? Colour::red : Colour::bold) + "│ ";
    };
    lines[0] += "╭───────╮ ";
    lines[1] += face(fmt::format("{:<7}", card.corner));
    lines[2] += face(fmt::format("{:^7}", card.value));
    lines[3] += face(fmt::format("{:>7}", card.corner));
    lines[4] += "╰───────╯ ";
  }
  std::string text;
  for (const std::string& line : lines) text.append(line) += '\n';
  return text;
}

/// The numbers that a hint speaks of, marked among the rest: `[8] [3] 3 8`.
std::string draw_lit_cards(const TableScreen& table) {
  if (std::ranges::none_of(table.cards, &TableCard::lit)) return {};
  std::string line = " ";
  for (const TableCard& card : table.cards) {
    line += ' ' + (card.lit ? paint('[' + card.value + ']', Colour::yellow) : card.value);
  }
  return line + '\n';
}

std::string draw_working(const WorkingScreen& working, Language language) {
  // A fraction would run into the sign beside it.
  const auto operand = [](const std::string& number) {
    return number.contains('/') && !number.starts_with('(') ? '(' + number + ')' : number;
  };
  std::string text;
  for (const std::string& piece : working.formula) {
    text += text.empty() || text.back() == '(' || piece == ")" ? piece : ' ' + piece;
  }
  text += fmt::format(" = {}\n", working.value);
  for (const StepTile& step : working.steps) {
    text += fmt::format("  {} {} {} = {}{}\n", operand(step.left), step.sign, operand(step.right),
                        step.value, step.astray ? paint("  ←", Colour::red) : "");
  }
  return working.note.empty() ? text : text + working.note.in(language) + '\n';
}

}  // namespace

std::string draw_hand(const TableScreen& table, Language language) {
  return (is_terminal(Stream::output) ? '\n' + draw_cards(table) : "") +
         sentences({table.prompt, table.rules}).in(language) + '\n';
}

std::string draw_reply(const GameScreen& screen, Language language) {
  constexpr std::array colours{Colour::bold, Colour::yellow, Colour::green, Colour::red};
  const TableNotice& notice = screen.table->notice;
  std::string text = paint(notice.text.in(language), colours.at(std::to_underlying(notice.tone)));
  text += '\n';
  if (is_terminal(Stream::output)) text += draw_lit_cards(*screen.table);

  const bool is_won = screen.ending && screen.ending->won;
  Message after;
  for (const WorkingScreen& working : screen.workings) {
    if (is_won) after = working.note;
    if (!is_won) text += draw_working(working, language);
  }
  if (!screen.ending) return text;
  if (is_won && !screen.workings.empty()) {
    after = sentences({screen.ending->headline, after, screen.ending->detail});
  }
  for (const EarnedBadge& badge : screen.badges) {
    after = sentences({after, message("You have earned a badge: {}.", badge.title)});
  }
  if (!after.empty()) text += after.in(language) + '\n';
  return text + paint(message("Press Enter for the next hand.").in(language), Colour::faint) + '\n';
}

std::string draw_figures(std::span<const ProgressFigure> figures, Language language) {
  std::vector<std::vector<std::string>> rows;
  for (const auto& [label, value] : figures)
    rows.push_back({label.in(language), value.in(language)});
  return align(rows);
}

}  // namespace make24::cli
