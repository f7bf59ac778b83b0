#include <algorithm>
#include <cstdlib>

#include "cli/companion.hpp"
#include "cli/options.hpp"
#include "cli/terminal_game/terminal_game.hpp"
#include "text/unicode.hpp"

namespace make24::cli {
namespace {

constexpr Option terminal_option{.name = "--terminal",
                                 .help = {"Play here, not in a window", "就在终端里玩，不开窗口"}};
constexpr Option size_option{"--size",
                             Takes::whole,
                             "N",
                             {"Cards in a hand, 3 to 6", "每手几张牌，3 到 6"},
                             HouseRules::fewest_cards,
                             HouseRules::most_cards};
constexpr Option level_option{"--level",
                              Takes::choice,
                              "easy|medium|hard|expert",
                              {"Practise at this level", "按这个难度练习"}};
constexpr Option seed_option{
    "--seed", Takes::whole, "N", {"Shuffle the deck in a repeatable way", "用固定的种子洗牌"}};

bool has_display() {
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY"}, [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0';
  });
}

Settings with_options(Settings settings, const Invocation& invocation) {
  settings.player = trim(invocation.text(player_option).value_or(settings.player));
  settings.house.rules = invocation.rules(settings.house.rules);
  settings.house.cards = invocation.whole(size_option).value_or(settings.house.cards);
  if (const auto level = invocation.text(level_option)) {
    settings.pace = static_cast<Pace>(*read_level(*level));
  }
  if (invocation.has(lang_option)) {
    settings.language = invocation.language == Language::chinese ? LanguageChoice::chinese
                                                                 : LanguageChoice::english;
  }
  return settings;
}

Exit run(const Invocation& invocation) {
  if (const auto name = invocation.text(player_option)) {
    if (const auto fault = find_fault_in_name(*name)) return invocation.fail(*fault);
  }
  if (invocation.whole(target_option) > HouseRules::highest_target) {
    return invocation.fail(message("In a game, --target is at most {}.",
                                   "游戏里 --target 最大是 {}。", HouseRules::highest_target));
  }
  Session session(Environment::of_this_computer(invocation.whole(seed_option)));
  session.adopt(with_options(session.settings(), invocation));

  const bool wants_window = has_display() && !invocation.has(terminal_option);
  const std::string window = wants_window ? find_companion("make24-window") : "";
  if (window.empty()) return play_in_terminal(session, invocation);
  tell_warnings(session, invocation);
  return hand_over(invocation, window,
                   {to_json(session.settings()), invocation.text(seed_option).value_or("")});
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = {"Play, in a window or in the terminal", "玩游戏：在窗口或终端里"},
      .details = {"With no display the game is played in the terminal. What you leave out follows "
                  "the house rules chosen in the window.",
                  "没有图形界面时在终端里玩。没有指定的选项，沿用窗口里选定的规则。"},
      .options = Options{terminal_option, player_option, level_option, size_option, seed_option} +
                 rule_options(),
      .examples = {{"play", {"Open the window", "打开窗口"}},
                   {"play --terminal --level hard", {"Hard hands, here", "在终端里练难题"}}},
      .run = run};
}

}  // namespace make24::cli
