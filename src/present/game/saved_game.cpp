#include "present/game/saved_game.hpp"

#include <charconv>
#include <limits>
#include <utility>

#include "engine/puzzle/rule_fields.hpp"
#include "play/game/calendar.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"

namespace make24 {

namespace {

// Times are in milliseconds. The narrow types are the limits: a text beyond them is refused.

struct RoundText {
  std::vector<std::int32_t> cards;
  Ending ending = Ending::left;
  std::uint32_t time = 0;
  std::uint16_t hints = 0;
  std::uint8_t points = 0;
  std::uint8_t side = 0;
  std::string answer;
  std::vector<FormValue> rules;  ///< Empty if they are those of the present hand.
  MAKE24_FIELDS(RoundText, cards, ending, time, hints, points, side, answer, rules)
};

struct CardText {
  std::int32_t rank = 0;
  std::uint8_t suit = 0;
  MAKE24_FIELDS(CardText, rank, suit)
};

struct ActionText {
  std::uint32_t before = 0;
  Move move;
  MAKE24_FIELDS(ActionText, before, move)
};

struct LinkText {
  std::string screen;
  std::vector<FormValue> query;
  std::string saved;
  MAKE24_FIELDS(LinkText, screen, query, saved)
};

/// `answers`, `player` and the link's `saved` are filled only in format 2.
struct GameText {
  LinkText link;
  std::vector<FormValue> answers;
  std::string player;
  std::string house;
  std::string seed;
  std::string date;
  std::uint16_t round = 0;
  std::vector<RoundText> played;
  std::uint16_t streak = 0;
  std::optional<std::uint16_t> best_sprint;  ///< The best score, in any mode.
  std::vector<CardText> cards;
  std::vector<FormValue> rules;
  Origin origin = Origin::dealt;
  std::string strategy;
  bool may_be_impossible = false;
  bool merging = false;
  std::vector<ActionText> actions;
  std::uint32_t idle = 0;
  std::string round_key;
  bool is_underway = true;
  MAKE24_FIELDS(GameText, link, answers, player, house, seed, date, round, played, streak,
                best_sprint, cards, rules, origin, strategy, may_be_impossible, merging, actions,
                idle, round_key, is_underway)
};

constexpr std::size_t longest_text = std::size_t{1} << 20;

/// The nearest value that the field can hold.
template <class Field>
Field capped(std::integral auto value) {
  return std::in_range<Field>(value) ? static_cast<Field>(value)
                                     : std::numeric_limits<Field>::max();
}

std::uint32_t milliseconds(Duration time) { return capped<std::uint32_t>(time.count()); }

std::vector<FormValue> spelled(const Rules& rules) {
  std::vector<FormValue> values;
  for (const RuleField& rule : rule_fields()) {
    values.push_back({std::string(rule.key), rule.print(rules)});
  }
  return values;
}

}  // namespace

std::string to_text(const SavedGame& game) {
  const Snapshot& now = game.snapshot;
  GameText text{.link = {game.link.screen, game.link.query},
                .house = game.house,
                .seed = std::to_string(game.seed),
                .date = print_date(game.date),
                .round = capped<std::uint16_t>(now.round_number),
                .streak = capped<std::uint16_t>(now.streak),
                .origin = now.hand.origin,
                .strategy = std::string(now.hand.strategy ? name(*now.hand.strategy) : ""),
                .may_be_impossible = now.hand.may_be_impossible,
                .merging = now.input == Input::merge,
                .idle = milliseconds(now.idle),
                .round_key = game.round_key,
                .is_underway = game.is_underway};
  if (now.best_score) text.best_sprint = capped<std::uint16_t>(*now.best_score);
  for (const PlayedRound& round : now.played) {
    text.played.push_back(
        {{round.cards.begin(), round.cards.end()},
         round.ending,
         milliseconds(round.time),
         capped<std::uint16_t>(round.hints),
         capped<std::uint8_t>(round.points),
         capped<std::uint8_t>(round.side),
         round.answer,
         round.rules == now.hand.rules ? std::vector<FormValue>{} : spelled(round.rules)});
  }
  for (const Card& card : now.hand.cards) {
    text.cards.push_back({capped<std::int32_t>(card.rank), std::to_underlying(card.suit)});
  }
  text.rules = spelled(now.hand.rules);
  for (const auto& [before, action] : now.actions) {
    text.actions.push_back({milliseconds(before), {action.kind, action.index, action.text}});
  }
  return write_json(text);
}

std::optional<SavedGame> read_saved_game(std::string_view json) {
  if (json.empty() || json.size() > longest_text) return std::nullopt;
  const auto text = read_json<GameText>(json);
  if (!text || text->cards.size() > most_cards_on_screen) return std::nullopt;
  const auto rules = read_rules_form(text->rules);
  const auto date = read_date(text->date);
  const ModeDescriptor* descriptor = find_descriptor(text->link.screen);
  if (!rules || !date || descriptor == nullptr) return std::nullopt;

  SavedGame game{.link = {text->link.screen, text->link.query},
                 .house = text->house,
                 .date = *date,
                 .round_key = text->round_key,
                 .is_underway = text->is_underway,
                 .player = text->player};
  for (const auto& [key, value] : text->answers) game.link = with_value(game.link, key, value);
  std::from_chars(text->seed.data(), text->seed.data() + text->seed.size(), game.seed);
  Snapshot& now = game.snapshot;
  now = {.round_number = text->round,
         .streak = text->streak,
         .best_score = text->best_sprint,
         .hand = {.rules = *rules,
                  .origin = text->origin,
                  .strategy = read_strategy(text->strategy),
                  .may_be_impossible = text->may_be_impossible,
                  .closeness_counts = traits_of(descriptor->mode).closeness_counts},
         .input = text->merging ? Input::merge : Input::keypad,
         .idle = Duration(text->idle)};
  if (now.hand.closeness_counts && *rules != with_countdown(*rules)) return std::nullopt;
  for (const auto& [cards, ending, time, hints, points, side, answer, own] : text->played) {
    const auto own_rules = own.empty() ? rules : read_rules_form(own);
    if (cards.size() > max_cards || !own_rules) return std::nullopt;
    now.played.push_back({{cards.begin(), cards.end()},
                          ending,
                          Duration(time),
                          hints,
                          points,
                          side,
                          answer,
                          *own_rules});
  }
  for (const auto& [rank, suit] : text->cards) {
    now.hand.cards.push_back({rank, static_cast<Suit>(suit % suit_count)});
  }
  for (const auto& [before, move] : text->actions) {
    now.actions.push_back({Duration(before), action_of(move)});
  }
  return game;
}

}  // namespace make24
