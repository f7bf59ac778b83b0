#include <cstdint>
#include <cstdlib>
#include <limits>
#include <utility>

#include "cli/options.hpp"
#include "cli/terminal_game/terminal_game.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/text/unicode.hpp"
#include "host/show.hpp"
#include "native/store/file_store.hpp"
#include "platform/machine.hpp"
#include "platform/signals.hpp"
#include "play/household/launch_options.hpp"

namespace make24::cli {
namespace {

constexpr Option terminal_option{.name = "--terminal",
                                 .help = phrase("Play here, not in a window")};
constexpr Option browser_option{.name = "--browser",
                                .help = phrase("Play in a browser, until stopped with Ctrl-C")};
constexpr Option port_option{"--port", Takes::whole,
                             "N",      phrase("The port for --browser (any free one)"),
                             0,        std::numeric_limits<std::uint16_t>::max()};
constexpr Option game_size_option{"--size",
                                  Takes::whole,
                                  "N",
                                  phrase("Cards in a hand, 3 to 6"),
                                  HouseRules::fewest_cards,
                                  HouseRules::most_cards};
constexpr Option game_level_option{"--level", Takes::choice, "easy|medium|hard|expert",
                                   phrase("Practise at this level")};
constexpr Option game_seed_option{"--seed", Takes::whole, "N",
                                  phrase("Shuffle the deck in a repeatable way")};

std::optional<Message> find_fault(const Invocation& invocation) {
  if (std::abs(invocation.rules().target) > HouseRules::highest_target) {
    return message("In a game, --target is between {} and {}.", -HouseRules::highest_target,
                   HouseRules::highest_target);
  }
  if (invocation.text(preset_option()) == "krypto") {
    for (const char* key : {"target", "faces", "red_negative"}) {
      if (const Option rule = rule_option(key); invocation.has(rule))
        return message("{} does not go with {}.", rule.name, "--preset krypto");
    }
  }
  if (invocation.has(terminal_option) && invocation.has(browser_option)) {
    return message("Choose either --terminal or --browser.");
  }
  if (invocation.has(port_option) && !invocation.has(browser_option)) {
    return message("--port goes with --browser.");
  }
  const auto name = invocation.text(player_option);
  return name ? find_fault_in_name(*name) : std::nullopt;
}

/// Only what the user gave, so that all else follows the settings.
SettingValues given_options(const Invocation& invocation) {
  SettingValues options;
  if (const auto name = invocation.text(player_option)) options["player"] = trim(*name);
  if (invocation.has(lang_option)) options["language"] = code_of(invocation.language);
  if (const auto size = invocation.whole(game_size_option))
    options["cards"] = std::to_string(*size);
  if (const auto level = invocation.text(game_level_option)) options["pace"] = *level;
  const Rules rules = invocation.rules();
  for (const RuleField& rule : rule_fields()) {
    if (invocation.values.contains(rule.flag) || rule.get(rules) != rule.get({})) {
      options.emplace(rule.key, rule.print(rules));
    }
  }
  if (const Preset* preset = find_preset(invocation.text(preset_option()).value_or(""))) {
    options.merge(values_of(preset->house));
  }
  return options;
}

host::Shown show_interface(const Invocation& invocation) {
  using enum host::Launch::Purpose;
  return host::show({.purpose = invocation.has(browser_option) ? browser : window,
                     .language = invocation.language,
                     .json = invocation.format == Format::json,
                     .port = invocation.whole(port_option),
                     .seed = invocation.whole(game_seed_option),
                     .options = given_options(invocation)});
}

Exit run_play(const Invocation& invocation) {
  if (const auto fault = find_fault(invocation)) return invocation.fail(*fault);

  const bool wants_browser = invocation.has(browser_option);
  if (wants_browser || (platform::has_display() && !invocation.has(terminal_option))) {
    const host::Shown shown = show_interface(invocation);
    if (shown == host::Shown::done) return Exit::yes;
    if (shown == host::Shown::failed) return Exit::gave_up;
    if (shown == host::Shown::nowhere)
      invocation.tell(message("No browser opens, so the game is played here."));
  }
  if (wants_browser) {
    return invocation.fail(message("This make24 was built without the interface. Try --terminal."),
                           Exit::gave_up);
  }
  Environment environment = environment_of_this_computer(invocation.whole(game_seed_option));
  environment.stop = platform::quit_on_signals();  // So that a signal lets the game save its round.
  Household household(std::move(environment));
  adopt_options(household, given_options(invocation));
  return play_in_terminal(household, invocation);
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = phrase("Play, in a window, a browser or the terminal"),
      .details = phrase(
          "Where the window cannot open, the game opens in the browser, and with no display in "
          "the terminal. What you leave out follows the player's house rules."),
      .options = Options{terminal_option, browser_option, port_option, player_option,
                         preset_option(), game_level_option, game_size_option, game_seed_option} +
                 rule_options(),
      .examples = {{"play", phrase("Open the game")},
                   {"play --browser --port 2424", phrase("Play in a browser")},
                   {"play --terminal --level hard", phrase("Hard hands, here")}},
      .run = run_play};
}

}  // namespace make24::cli
