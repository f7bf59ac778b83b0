#include "cli/terminal_game/terminal_game.hpp"

#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "cli/terminal_game/drawing.hpp"
#include "cli/terminal_game/line_reader.hpp"
#include "engine/text/unicode.hpp"
#include "present/game/game_page.hpp"

namespace make24::cli {
namespace {

using Kind = Action::Kind;

constexpr Phrase instructions = phrase(
    "Type an answer like 8/(3-8/3), or:\n"
    "  none          claim that there is no solution\n"
    "  hint          a little help; the same again for more\n"
    "  hint 8/(3-    help from a half-written answer\n"
    "  hint 3 8 8/3  help from the numbers that you have left\n"
    "  give up       see a solution\n"
    "  next          deal new cards\n"
    "  set 3 3 8 8   choose the cards\n"
    "  stats         your results\n"
    "  help          this list\n"
    "  quit          stop playing\n");

constexpr Phrase no_more_hints = phrase(
    "That is all the help from there. For more, type “hint” and the numbers that you have left, or "
    "“give up”.");

/// What follows the command, if the line begins with one of its names.
std::optional<std::string_view> after(std::string_view line,
                                      std::initializer_list<std::string_view> names) {
  const std::string lower = ascii_lowercase(line);
  for (const std::string_view name : names) {
    if (!lower.starts_with(name)) continue;
    // A longer word, such as “settings”, is no command. Chinese has no spaces to tell by.
    const bool runs_on =
        lower.size() > name.size() && is_letter(name.back()) && is_letter(lower[name.size()]);
    if (!runs_on) return trim(line.substr(name.size()));
  }
  return std::nullopt;
}

bool is(std::string_view line, std::initializer_list<std::string_view> names) {
  return after(line, names) == "";
}

class TerminalGame {
 public:
  TerminalGame(Household& household, const Invocation& invocation)
      : household_(household), page_(household, max_cards), invocation_(invocation) {}

  Exit play() {
    // There is no keypad here, so hints speak of steps.
    Choices own = household_.choices();
    own.input = Input::merge;
    household_.adopt(own);

    auto first = page_.start({.link = {"play"}});
    tell_warnings(household_, invocation_);
    if (!first) return invocation_.fail(first.error());
    if (is_interactive()) obey("help");
    show(std::move(first));
    LineReader lines(household_.environment().stop);
    for (auto line = lines.next(); line && obey(*line); line = lines.next()) {
      tell_warnings(household_, invocation_);
    }
    page_.leave();
    household_.catch_up();
    tell_warnings(household_, invocation_);
    return Exit::yes;
  }

 private:
  /// False to stop playing.
  bool obey(std::string_view line) {
    if (line.size() > max_expression_bytes) {
      answer(line);  // It was cut short, so trimming could make it a valid answer.
      return true;
    }
    line = trim(line);
    if (is(line, {"quit", "exit", "退出"})) return false;
    if (is(line, {"help", "?", "帮助"})) {
      write_output(instructions.in(invocation_.language));
    } else if (is(line, {"stats", "成绩"})) {
      const auto figures = figures_of(household_, household_.player());
      if (figures) write_output(draw_figures(*figures, invocation_.language));
    } else if (is(line, {"give up", "giveup", "放弃"})) {
      act({Kind::give_up});
    } else if (is(line, {"next", "下一题"}) || (line.empty() && screen_.ending)) {
      show(page_.move({Kind::next}));
    } else if (const auto cards = after(line, {"set", "选牌"})) {
      show(page_.set_cards({std::string(*cards)}));
    } else if (const auto position = after(line, {"hint", "提示"})) {
      act({.action = Kind::hint, .text = std::string(*position)});
    } else if (!line.empty()) {
      answer(line);
    }
    return true;
  }

  void say(const Message& text) const { write_output(text.in(invocation_.language) + '\n'); }

  void show(Reply<GameScreen> reply) {
    if (!reply) return say(reply.error());
    const bool is_new_hand = reply->round != screen_.round;
    const TableNotice& notice = reply->table->notice;
    const bool repeats_a_hint = !is_new_hand && notice.tone == NoticeTone::hint &&
                                notice.text == screen_.table->notice.text;
    screen_ = std::move(*reply);
    if (repeats_a_hint) return say(no_more_hints);
    write_output(is_new_hand ? draw_hand(*screen_.table, invocation_.language)
                             : draw_reply(screen_, invocation_.language));
  }

  bool act(const Move& move) {
    if (screen_.ending) {
      say(message("This round is over. Press Enter for the next hand."));
      return false;
    }
    show(page_.move(move));
    return true;
  }

  void answer(std::string_view line) {
    if (!act({.action = Kind::answer, .text = std::string(line)})) return;
    const TableNotice& notice = screen_.table->notice;
    if (notice.fault_end > 0) write_output(point_at({notice.fault_begin, notice.fault_end}, line));
    if (notice.tone == NoticeTone::plain) say(message("Type “help” for the commands."));
  }

  Household& household_;
  GamePage page_;
  const Invocation& invocation_;
  GameScreen screen_;
};

}  // namespace

void tell_warnings(Household& household, const Invocation& invocation) {
  for (const Message& warning : household.take_warnings()) invocation.fail(warning);
}

Exit play_in_terminal(Household& household, const Invocation& invocation) {
  return TerminalGame(household, invocation).play();
}

}  // namespace make24::cli
