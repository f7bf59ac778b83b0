#include "school/contest/names.hpp"

#include <array>

#include "engine/puzzle/random.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/titles.hpp"
#include "play/game/sets/set.hpp"
#include "school/contest/plan.hpp"
#include "school/marking/roster.hpp"

namespace make24 {
namespace {

/// Characters that draw nothing by themselves.
bool is_unseen(char32_t code) {
  return code == 0xAD || code == 0x115F || code == 0x1160 || code == 0x2800 || code == 0x3164 ||
         code == 0xFEFF || code == 0xFFA0 || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x2060 && code <= 0x2064) || (code >= 0xFE00 && code <= 0xFE0F);
}

constexpr std::array qualities{phrase_in("nickname", "Brave"),   phrase_in("nickname", "Bright"),
                               phrase_in("nickname", "Calm"),    phrase_in("nickname", "Clever"),
                               phrase_in("nickname", "Curious"), phrase_in("nickname", "Eager"),
                               phrase_in("nickname", "Gentle"),  phrase_in("nickname", "Happy"),
                               phrase_in("nickname", "Kind"),    phrase_in("nickname", "Lively"),
                               phrase_in("nickname", "Lucky"),   phrase_in("nickname", "Swift")};

constexpr std::array animals{phrase_in("nickname", "Deer"),     phrase_in("nickname", "Dolphin"),
                             phrase_in("nickname", "Eagle"),    phrase_in("nickname", "Fox"),
                             phrase_in("nickname", "Koala"),    phrase_in("nickname", "Lion"),
                             phrase_in("nickname", "Otter"),    phrase_in("nickname", "Panda"),
                             phrase_in("nickname", "Penguin"),  phrase_in("nickname", "Rabbit"),
                             phrase_in("nickname", "Squirrel"), phrase_in("nickname", "Tiger")};

}  // namespace

std::expected<std::string, Message> tidy_name(std::string_view typed, std::size_t most_characters) {
  std::string name;
  for (typed = trim(typed); !typed.empty();) {
    const auto [code, bytes] = first_character(typed);
    const bool is_space = plain_form(code) == ' ';
    if (!is_space || !name.ends_with(' ')) name += is_space ? " " : typed.substr(0, bytes);
    typed.remove_prefix(bytes);
  }
  // Refuse ditto marks such as “同上”: marking would credit their answers to the row above.
  if (likeness_of_name(name).empty() || names_nobody(name))
    return std::unexpected(message("Type a name."));
  if (auto fault = find_fault_in_name(name, most_characters)) return std::unexpected(*fault);
  return name;
}

std::string likeness_of_name(std::string_view name) {
  std::string likeness;
  while (!name.empty()) {
    const auto [written, bytes] = first_character(name);
    const char32_t code = plain_form(written);
    if (!is_unseen(code)) append_character(code, likeness);
    name.remove_prefix(bytes);
  }
  return folded(likeness);
}

std::string make_up_name(std::uint64_t seed, Language language,
                         const std::function<bool(const std::string&)>& is_free) {
  constexpr std::size_t plain_tries = 40;
  Random random(seed);
  for (std::size_t tries = 0;; ++tries) {
    const Phrase quality = qualities.at(random.below(qualities.size()));
    const Phrase animal = animals.at(random.below(animals.size()));
    std::string name = message_in("nickname", "{} {}", quality, animal).in(language);
    if (tries >= plain_tries) name += ' ' + std::to_string(2 + random.below(tries));
    if (is_free(name)) return name;
  }
}

Message team_name(std::size_t team) {
  constexpr std::array<Phrase, most_teams> names{
      phrase("Red team"),    phrase("Blue team"), phrase("Green team"), phrase("Yellow team"),
      phrase("Purple team"), phrase("Pink team"), phrase("Teal team"),  phrase("Orange team")};
  return names.at(team);
}

}  // namespace make24
