#include "play/game/modes/set.hpp"

#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "play/game/calendar.hpp"
#include "play/game/sets/code.hpp"
#include "present/game/challenge.hpp"
#include "present/game/game_shelf.hpp"
#include "present/game/modes/parts.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

/// `1,2,3,4;2,3,7=20`.
Reply<SetOfHands> spelled_out_set(const LinkValues& query) {
  constexpr std::size_t longest = 100 * most_set_hands;
  const std::string list = value_for("hands", query).value_or("");
  const auto rules = read_rules_form(query);
  if (!rules) return std::unexpected(rules.error());
  SetOfHands set{std::string(trim(value_for("title", query).value_or("")))};
  if (list.size() > longest) return std::unexpected(*find_fault(set));
  auto hands = read_hands(list, *rules);
  if (!hands) return std::unexpected(hands.error());
  set.hands = std::move(*hands);
  if (const auto fault = find_fault(set)) return std::unexpected(*fault);
  return set;
}

std::string topic_of(const SetOfHands& set) { return digest_of(code_of(set)); }

Reply<GamePlan> plan_challenge(const std::string& code) {
  const auto rival = find_challenge(code);
  if (!rival) return std::unexpected(rival.error());
  GamePlan plan = plan_for<SetGame>(rival->set, std::string(), *rival);
  plan.title = title_of_challenge(*rival);
  plan.topic = digest_of(challenge_code(*rival));
  return plan;
}

Reply<GamePlan> plan_set(const LinkValues& query) {
  if (const auto rival = value_for("rival", query)) return plan_challenge(*rival);
  const auto code = value_for("code", query);
  const auto set = code ? find_set(*code) : spelled_out_set(query);
  if (!set) return std::unexpected(set.error());
  const std::string name(trim(value_for("name", query).value_or("")));
  if (const auto fault = find_fault_in_name(name, most_pupil_name_characters);
      fault && !name.empty()) {
    return std::unexpected(*fault);
  }
  GamePlan plan = plan_for<SetGame>(*set, name);
  if (!set->title.empty()) plan.title = verbatim(set->title);
  plan.is_homework = code.has_value();
  plan.topic = topic_of(*set) + (code ? digest_of(ascii_lowercase(name)) : "");
  return plan;
}

std::optional<GameOpening> open_set(const LinkValues& query, Household& household) {
  const auto set = find_set(value_for("code", query).value_or(""));
  if (!set || value_for("rival", query)) return std::nullopt;
  const std::vector<SavedGame> begun = GameShelf(household).all("set." + topic_of(*set));
  return GameOpening{
      .text =
          begun.empty()
              ? plural("Your homework has {} hand. You can stop and come back.",
                       "Your homework has {} hands. You can stop and come back.", set->hands.size())
              : message("Keep the name to carry on. Somebody else can type their own."),
      .fields = {{.key = "name",
                  .control = FormControl::text,
                  .label = message("Your name, as your teacher knows it"),
                  .value = begun.empty() ? household.player()
                                         : value_for("name", begun.front().link.query).value_or(""),
                  .highest = most_pupil_name_characters}}};
}

GameFinale finale_of(const SetResult& result) {
  const std::size_t right = hands_right(result.answers);
  const std::size_t hands = result.answers.size();
  return {.triumph = 2 * right >= hands ? Triumph::set : Triumph::none,
          .headline = right == hands ? message("Every hand is right!") : message("Finished!"),
          .figure = fmt::format("{}/{}", right, hands),
          .text = message("Your time is {}.", print_minutes(time_of(result.answers))),
          .cheer = static_cast<int>(4 * right / hands),
          .hand_in = result.name.empty() ? Message{} : result_text(result)};
}

void dress_set(GameScreen& screen, const Game& game, const View& view) {
  const auto& own = static_cast<const SetGame&>(game);
  const SetOfHands& set = own.set();
  if (!set.title.empty()) screen.title = verbatim(set.title);
  // On a shared device, it must be plain whose game this is.
  if (!own.name().empty()) screen.title = message_in("title", "{} · {}", own.name(), screen.title);
  show_marks(screen.part, game, view, set.hands.size());
  screen.link.clear();
  if (view.phase == Phase::playing) {
    screen.pause = offer_of({Action::Kind::pause}, message("Pause"),
                            [&](const Action& action) { return game.allows(action); });
  }
  ask_before_claims(screen);
  if (own.rival()) return dress_challenge(screen, own, view);
  if (view.phase != Phase::finished) return;
  screen.finale = finale_of(own.result());
  screen.restart = message("Start again? This result will be gone, so send it first.");
}

}  // namespace

extern constexpr ModeDescriptor set_mode{
    .mode = Mode::set,
    .screen = "set",
    .title = phrase("A set of hands"),
    .goal = phrase("Make the number above the cards, with the rules that stand under it."),
    .rules = phrase("Play the hands in order, and try as often as you like. There are no hints. At "
                    "the end you get your result as a text to send."),
    .has_own_rules = true,
    .has_tile = false,
    .plan = plan_set,
    .opening = open_set,
    .dress = dress_set};

}  // namespace make24
