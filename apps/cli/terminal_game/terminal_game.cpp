#include "cli/terminal_game/terminal_game.hpp"

#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "cli/terminal_game/drawing.hpp"
#include "cli/terminal_game/line_reader.hpp"
#include "coach/position_text.hpp"
#include "puzzle/error_message.hpp"
#include "text/unicode.hpp"

namespace make24::cli {
namespace {

using Kind = Action::Kind;

constexpr Phrase instructions{
    R"(Type an answer like 8/(3-8/3), or:
  none          claim that there is no solution
  hint          a little help; the same again for more
  hint 8/(3-    help from a half-written answer
  hint 3 8 8/3  help from the numbers that you have left
  give up       see a solution
  next          deal new cards
  set 3 3 8 8   choose the cards
  stats         your results
  help          this list
  quit          stop playing
)",
    R"(输入算式，如 8/(3-8/3)，或者输入（也可以用英文）：
  无解          none     断定这手牌算不出来
  提示          hint     给一点提示，再输一次给更多
  提示 8/(3-             从写了一半的算式开始提示
  提示 3 8 8/3           从手里剩下的数开始提示
  放弃          give up  看答案
  下一题        next     重新发牌
  选牌 3 3 8 8  set      自己定牌
  成绩          stats    看成绩
  帮助          help     显示本说明
  退出          quit     结束游戏
)"};

/// What follows the command, if the line begins with one of its names.
std::optional<std::string_view> after(std::string_view line,
                                      std::initializer_list<std::string_view> names) {
  const std::string lower = ascii_lowercase(line);
  for (const std::string_view name : names) {
    if (lower.starts_with(name)) return trim(line.substr(name.size()));
  }
  return std::nullopt;
}

bool is(std::string_view line, std::initializer_list<std::string_view> names) {
  return after(line, names) == "";
}

class TerminalGame {
 public:
  TerminalGame(Session& session, const Invocation& invocation)
      : session_(session), invocation_(invocation) {}

  /// False to stop playing.
  bool obey(std::string_view line) {
    if (line.size() > max_expression_bytes) {
      answer(line);  // It was cut short, and must not be trimmed into a shorter answer.
      return true;
    }
    line = trim(line);
    if (is(line, {"quit", "exit", "退出"})) return false;
    if (is(line, {"help", "?", "帮助"})) {
      write_output(instructions.in(invocation_.language));
    } else if (is(line, {"stats", "成绩"})) {
      show_results();
    } else if (is(line, {"give up", "giveup", "放弃"})) {
      play({Kind::give_up});
    } else if (is(line, {"next", "下一题"}) || (line.empty() && is_over())) {
      deal({Kind::next});
    } else if (const auto cards = after(line, {"set", "选牌"})) {
      set_cards(*cards);
    } else if (const auto position = after(line, {"hint", "提示"})) {
      hint(*position);
    } else if (!line.empty()) {
      answer(line);
    }
    return true;
  }

  void show_hand() { write_output(draw_hand(view(), invocation_.language)); }

 private:
  View view() const { return *session_.view(); }
  bool is_over() const { return view().phase != Phase::playing; }
  void say(const Message& text) const { write_output(text.in(invocation_.language) + '\n'); }

  bool play(const Action& action) {
    if (!session_.act(action)) {
      say(message("This round is over. Press Enter for the next hand.",
                  "这一局已经结束。按回车发下一手牌。"));
      return false;
    }
    write_output(draw_reply(view(), invocation_.language));
    return true;
  }

  void deal(const Action& action) {
    const std::size_t before = view().round_number;
    session_.act(action);
    view().round_number != before ? show_hand() : say(view().notice.text);
  }

  void answer(std::string_view line) {
    if (!play({.kind = Kind::answer, .text = std::string(line)})) return;
    const Notice notice = view().notice;
    if (notice.place.end > 0) write_output(point_at(notice.place, line));
    if (notice.tone == Notice::Tone::plain) {
      say(message("Type “help” for the commands.", "输入“帮助”查看命令。"));
    }
  }

  void set_cards(std::string_view text) {
    const auto puzzle = read_puzzle(text);
    if (puzzle) return deal({.kind = Kind::set_cards, .cards = with_suits(puzzle->cards)});
    say(to_message(puzzle.error()));
    if (puzzle.error().span.end > 0) write_output(point_at(puzzle.error().span, text));
  }

  void hint(std::string_view position) {
    session_.act({Kind::clear});  // Each line says all of its position.
    Action asked{Kind::hint};
    const auto numbers = read_position(position, view().puzzle.rules);
    if (numbers && numbers->size() >= min_cards) asked.numbers = *numbers;
    if (asked.numbers.size() > view().puzzle.cards.size()) {
      return say(message("That is more numbers than there are cards.", "这比牌还多了。"));
    }
    const bool is_expression = !position.empty() && asked.numbers.empty() && !is_over();
    if (is_expression && !session_.act({.kind = Kind::write, .text = std::string(position)})) {
      return say(message("No answer with these cards begins like that.",
                         "用这几张牌写不出这样开头的算式。"));
    }
    play(asked);
  }

  void show_results() {
    const auto progress = session_.history().progress(session_.settings().player, session_.today());
    if (progress) write_output(draw_progress(*progress, invocation_.language));
  }

  Session& session_;
  const Invocation& invocation_;
};

}  // namespace

void tell_warnings(Session& session, const Invocation& invocation) {
  for (const Message& warning : session.take_warnings()) invocation.fail(warning);
}

Exit play_in_terminal(Session& session, const Invocation& invocation) {
  const auto fault = session.start(Mode::practice);
  tell_warnings(session, invocation);
  if (fault) return invocation.fail(*fault);

  TerminalGame game(session, invocation);
  if (is_interactive()) game.obey("help");
  game.show_hand();
  for (auto line = read_line(); line && game.obey(*line); line = read_line()) {
    tell_warnings(session, invocation);
  }
  session.leave();
  tell_warnings(session, invocation);
  return Exit::yes;
}

}  // namespace make24::cli
