#include "cli/terminal_game/drawing.hpp"

#include <array>
#include <utility>

#include "cli/terminal.hpp"
#include "expression/printer.hpp"
#include "game/calendar.hpp"
#include "puzzle/rules.hpp"

namespace make24::cli {
namespace {

std::string draw_cards(const View& view) {
  std::array<std::string, 5> lines;
  for (std::size_t place = 0; place < view.places.size(); ++place) {
    const Card& card = view.places[place].card;
    const std::string value = std::to_string(view.puzzle.cards[place]);
    const std::string suit = std::array{"♠", "♥", "♣", "♦"}.at(std::to_underlying(card.suit));
    const std::string index = card.rank <= 13 ? index_of(card) : "";
    const bool is_red = card.suit == Suit::hearts || card.suit == Suit::diamonds;
    const auto face = [&](const std::string& text) {
      return "│" + paint(text, is_red ? Colour::red : Colour::bold) + "│ ";
    };
    lines[0] += "╭───────╮ ";
    lines[1] += face(fmt::format("{:<7}", index + suit));
    lines[2] += face(fmt::format("{:^7}", value));
    lines[3] += face(fmt::format("{:>7}", index + suit));
    lines[4] += "╰───────╯ ";
  }
  std::string text;
  for (const std::string& line : lines) text.append(line) += '\n';
  return text;
}

Message rules_in_force(const Rules& rules) {
  Message note = rules.whole_steps ? message(" No fractions.", "不能出现分数。") : Message{};
  if (rules.operators == Operators::all) return note;
  const char* signs = rules.operators == Operators::add_subtract ? "+ −" : "+ − ×";
  return message("{} Only {}.", "{}只能用 {}。", note, signs);
}

Message seconds(std::optional<Duration> time) {
  return time ? message("{:.1f} s", "{:.1f} 秒", in_seconds(*time)) : Message{"–", "–"};
}

}  // namespace

std::string draw_hand(const View& view, Language language) {
  const Message task =
      message("Make {} from {}.{}", "用 {1} 算出 {0}。{2}", view.puzzle.rules.target,
              print_cards(view.puzzle.cards), rules_in_force(view.puzzle.rules));
  const Message review = view.origin == Origin::review
                             ? message(" You missed this one before.", "这是之前没过的题。")
                             : Message{};
  return (is_terminal(Stream::output) ? '\n' + draw_cards(view) : "") + task.in(language) +
         review.in(language) + '\n';
}

std::string draw_reply(const View& view, Language language) {
  constexpr std::array colours{Colour::bold, Colour::yellow, Colour::green, Colour::red};
  std::string text =
      paint(view.notice.text.in(language), colours.at(std::to_underlying(view.notice.tone))) + '\n';
  if (view.phase == Phase::lost && view.solution) {
    text +=
        fmt::format("{} = {}\n", print(*view.solution, Notation::school), view.puzzle.rules.target);
    for (const Step& step : view.solution->steps()) {
      text += fmt::format("  {}\n", print(step, Notation::school));
    }
  }
  if (view.phase == Phase::playing) return text;
  const Message result = view.phase == Phase::won
                             ? message("Time {}, streak {}. ", "用时 {}，连胜 {} 局。",
                                       print_minutes(view.round_time), view.score)
                             : Message{};
  const Message next = message("{}Press Enter for the next hand.", "{}按回车发下一手牌。", result);
  return text + paint(next.in(language), Colour::faint) + '\n';
}

std::string draw_progress(const Progress& progress, Language language) {
  const Tally& total = progress.total;
  std::vector<std::vector<std::string>> rows;
  const auto row = [&](const Message& label, const auto& value) {
    rows.push_back({label.in(language), fmt::format("{}", localised(value, language))});
  };
  row({"Rounds", "局数"}, total.rounds);
  row({"Wins", "算对"}, total.won);
  row({"  with hints", "  其中用了提示"}, total.won_with_hints);
  row({"Give-ups", "放弃"}, total.gave_up);
  row({"Wrong tries", "答错次数"}, total.wrong_tries);
  row({"Streak", "当前连胜"}, progress.streak);
  row({"Best streak", "最长连胜"}, progress.best_streak);
  row({"Average time", "平均用时"}, seconds(total.mean_time()));
  row({"Best time", "最快用时"}, seconds(total.best_time));
  return align(rows);
}

}  // namespace make24::cli
