#include "present/game/player/app_screen.hpp"

#include <algorithm>
#include <array>

#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "present/game/player/prizes_page.hpp"
#include "present/game/player/settings_page.hpp"

namespace make24 {
namespace {

/// An answer to the first question. Its key names a preset.
struct Beginning {
  std::string_view key;
  Phrase label;
  std::string_view sample;
  Level level = Level::easy;
};

constexpr std::array beginnings{
    Beginning{"young", phrase("I can add and subtract"), "6 + 4"},
    Beginning{"school", phrase("I know my times tables"), "3 × 8"},
    Beginning{"classic", phrase("I can use fractions too"), "6 ÷ (1 ÷ 4)", Level::medium},
    Beginning{"expert", phrase("I am good at this game"), "8 ÷ (3 − 8 ÷ 3)", Level::hard},
};
constexpr std::string_view usual_beginning = "school";

Language first_language_of(std::string_view locales) {
  while (!locales.empty()) {
    const std::string_view locale = locales.substr(0, locales.find(','));
    if (const auto known = find_language(trim(locale))) return *known;
    locales.remove_prefix(std::min(locale.size() + 1, locales.size()));
  }
  return Language::english;
}

WelcomeQuestion first_question(const std::string& name, Language language) {
  const auto worded = [&](const Message& text) { return verbatim(text.in(language)); };
  WelcomeQuestion welcome{
      .question = worded(name.empty() ? message("Hello! What can you do already?")
                                      : message("Hello, {}! What can you do already?", name))};
  for (const Beginning& beginning : beginnings) {
    welcome.answers.push_back({.key = std::string(beginning.key),
                               .label = worded(beginning.label),
                               .detail = worded(preset_detail(beginning.key)),
                               .sample = std::string(beginning.sample),
                               .is_default = beginning.key == usual_beginning});
  }
  return welcome;
}

AppScreen app_screen(Household& household, std::string_view locales) {
  const Settings settings = household.settings();
  const Language language = settings.language.value_or(first_language_of(locales));
  AppScreen screen{.language = std::string(code_of(language)),
                   .theme = settings.theme,
                   .less_motion = settings.less_motion,
                   .sound = settings.sound,
                   .player = app_player(household),
                   .player_key = household.enrol()};
  screen.player.label = verbatim(screen.player.label.in(language));
  if (household.is_newcomer()) {
    screen.welcome = first_question(household.player(), language);
    screen.welcome->is_new_device = household.player().empty() && household.players().size() == 1;
  }
  return screen;
}

Reply<AppScreen> welcome(Household& household, const AppWelcome& request) {
  const auto beginning =
      std::ranges::find(beginnings, request.answer.value_or(""), &Beginning::key);
  if (request.answer && beginning == beginnings.end()) {
    return std::unexpected(message("Choose one of the answers."));
  }
  if (household.is_newcomer()) {
    Choices own = household.choices();
    own.welcomed = true;
    own.input = Input::merge;
    if (request.answer) {
      own.house = find_preset(beginning->key)->house;
      own.starting_level = beginning->level;
      own.large_numerals = own.read_aloud = only_adds(own.house.rules);
    }
    household.change(own);
  }
  return app_screen(household, request.locale);
}

}  // namespace

Message player_label(const std::string& name) {
  return name.empty() ? message_in("player without a name", "Player") : verbatim(name);
}

AppPlayer app_player(const Household& household, const std::string& name) {
  const Choices own = household.choices_of(name);
  return {name, player_label(name), own.face, own.hat, own.card_back, own.read_aloud};
}

AppPlayer app_player(const Household& household) {
  return app_player(household, household.player());
}

void add_app_routes(Routes& routes, Household& household) {
  routes.add<AppHello>("app.hello", [&](const AppHello& request, const Call&) -> Reply<AppScreen> {
    household.return_to(request.player_key);
    return app_screen(household, request.locale);
  });
  routes.add<AppChange>("app.change",
                        [&](const AppChange& request, const Call&) -> Reply<AppScreen> {
                          if (auto fault = change_settings(household, request.values))
                            return std::unexpected(*fault);
                          return app_screen(household, request.locale);
                        });
  routes.add<AppWear>("app.wear", [&](const AppWear& request, const Call&) -> Reply<AppScreen> {
    if (auto fault = wear(request.kind, request.key, household)) return std::unexpected(*fault);
    return app_screen(household, request.locale);
  });
  routes.add<AppWelcome>("app.welcome", [&](const AppWelcome& request, const Call&) {
    return welcome(household, request);
  });
}

}  // namespace make24
