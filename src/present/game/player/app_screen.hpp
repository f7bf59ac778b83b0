#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "play/household/household.hpp"
#include "present/game/player/prizes_screen.hpp"
#include "present/protocol/routes.hpp"
#include "present/protocol/rules_form.hpp"

namespace make24 {

inline std::span<const std::string_view> choices(Portrait /*any*/) { return portrait_names.names; }
inline std::span<const std::string_view> choices(Hat /*any*/) { return hat_names.names; }
inline std::span<const std::string_view> choices(CardBack /*any*/) { return card_back_names.names; }
inline std::span<const std::string_view> choices(Theme /*any*/) { return theme_names.names; }

struct AppPlayer {
  std::string name;  ///< Empty for the player who has not chosen one.
  Message label;
  Portrait face = Portrait::fox;
  Hat hat = Hat::none;
  CardBack card_back = CardBack::classic;
  bool read_aloud = false;
  MAKE24_FIELDS(AppPlayer, name, label, face, hat, card_back, read_aloud)
};

Message player_label(const std::string& name);
AppPlayer app_player(const Household& household, const std::string& name);
/// The current player.
AppPlayer app_player(const Household& household);

struct WelcomeAnswer {
  std::string key;
  Message label;
  Message detail;
  std::string sample;  ///< A sum that a player at this level can do: `3 × 8`.
  bool is_default = false;
  MAKE24_FIELDS(WelcomeAnswer, key, label, detail, sample, is_default)
};

struct WelcomeQuestion {
  Message question;
  std::vector<WelcomeAnswer> answers;
  bool is_new_device = false;  ///< Nobody has played on it, so a history may be waiting elsewhere.
  MAKE24_FIELDS(WelcomeQuestion, question, answers, is_new_device)
};

/// What the whole interface needs to know. It is worded in its own language, not the request's.
struct AppScreen {
  std::string language;  ///< `en`, `zh`: the chosen one, or else the browser's.
  Theme theme = Theme::system;
  bool less_motion = false;
  bool sound = true;
  AppPlayer player;
  std::string player_key;
  std::optional<WelcomeQuestion> welcome;  ///< For a newcomer.
  MAKE24_FIELDS(AppScreen, language, theme, less_motion, sound, player, player_key, welcome)
};

/// "app.hello".
struct AppHello {
  std::string locale;      ///< The browser's languages, the favourite first: `fr-CA,zh-CN,en`.
  std::string player_key;  ///< The tab's player before a reload, even if another tab switched.
  MAKE24_FIELDS(AppHello, locale, player_key)
};

/// "app.change", with values of the settings page.
struct AppChange {
  std::vector<FormValue> values;
  std::string locale;
  MAKE24_FIELDS(AppChange, values, locale)
};

/// "app.welcome". With no answer the question is skipped.
struct AppWelcome {
  std::optional<std::string> answer;
  std::string locale;
  MAKE24_FIELDS(AppWelcome, answer, locale)
};

/// "app.wear" chooses a prize that the player has earned.
struct AppWear {
  PrizeKind kind = PrizeKind::hat;
  std::string key;
  std::string locale;
  MAKE24_FIELDS(AppWear, kind, key, locale)
};

void add_app_routes(Routes& routes, Household& household);

}  // namespace make24
