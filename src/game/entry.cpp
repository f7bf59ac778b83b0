#include "game/entry.hpp"

#include <set>

#include "expression/lexer.hpp"
#include "expression/printer.hpp"
#include "text/unicode.hpp"

namespace make24 {

using Kind = Action::Kind;

bool Entry::State::allows(const Action& key) const {
  return input == Input::keypad ? keypad.allows(key) : merger.allows(key);
}

std::optional<Error> Entry::State::press(const Action& key) {
  if (input == Input::merge) return merger.press(key);
  keypad.press(key);
  return std::nullopt;
}

Entry::Entry(std::vector<Card> cards, const Rules& rules, Input input)
    : cards_(std::move(cards)),
      puzzle_(puzzle_of(cards_, rules)),
      now_{input, Keypad(puzzle_), Merger(puzzle_)},
      before_digits_(now_) {}

bool Entry::allows(const Action& action) const {
  if (action.kind == Kind::type) return read_typed(action.text).has_value();
  if (action.kind == Kind::write) return now_.keypad.written(action.text).has_value();
  return action.kind == Kind::switch_input || now_.allows(action);
}

std::optional<Error> Entry::apply(const Action& action) {
  if (action.kind == Kind::type) {
    const Typed typed = *read_typed(action.text);
    if (typed.continues) now_ = before_digits_;
    before_digits_ = now_;
    digits_ = typed.digits;
    return typed.key ? now_.press(*typed.key) : std::nullopt;
  }
  digits_.clear();
  if (action.kind == Kind::write) {
    now_.keypad = *now_.keypad.written(action.text);
    now_.input = Input::keypad;
  } else if (action.kind == Kind::switch_input) {
    now_.input = now_.input == Input::keypad ? Input::merge : Input::keypad;
  } else {
    return now_.press(action);
  }
  return std::nullopt;
}

std::optional<Entry::Typed> Entry::read_typed(std::string_view character) const {
  if (character.empty() || first_character(character).bytes != character.size()) return {};
  const std::vector<Symbol> symbols = read_symbols(character, puzzle_.rules.faces);
  if (symbols.size() != 1) return {};
  const Symbol& symbol = symbols.front();

  if (symbol.kind != Symbol::Kind::number) {
    Action key = Action::of(symbol.op);
    if (symbol.kind == Symbol::Kind::open) key.kind = Kind::open;
    if (symbol.kind == Symbol::Kind::close) key.kind = Kind::close;
    const bool is_key = key.kind != Kind::op || symbol.kind == Symbol::Kind::op;
    return is_key && now_.allows(key) ? std::optional(Typed{key}) : std::nullopt;
  }

  // A closing space marks a number as whole, so that A can't grow into 10.
  const std::string number = symbol.value.to_string();
  const bool is_letter = letter_value(plain_form(first_character(character).code), {}).has_value();
  if (is_letter) return find_card(now_, number + ' ');
  if (!digits_.empty()) {
    if (auto longer = find_card(before_digits_, digits_ + number)) {
      longer->continues = true;
      return longer;
    }
  }
  auto fresh = find_card(now_, number);
  return fresh || number != "0" ? fresh : find_card(now_, "10 ");
}

std::optional<Entry::Typed> Entry::find_card(const State& state, const std::string& digits) const {
  std::set<std::string> candidates;
  std::optional<Action> key;
  for (std::size_t place = 0; place < cards_.size(); ++place) {
    const bool merging = state.input == Input::merge;
    if (!state.allows(Action::card(place))) continue;
    const bool is_chosen = merging && state.merger.chosen_card() == place;
    if (is_chosen && state.merger.chosen_operator()) continue;

    const Fraction value = merging ? state.merger.table()[place]->value() : puzzle_.cards[place];
    const std::string text = (value.is_negative() ? -value : value).to_string() + ' ';
    if (!text.starts_with(digits)) continue;
    // Typing the card that is chosen already keeps it, where a tap would let it go.
    key = is_chosen ? std::nullopt : std::optional(Action::card(place));
    if (trim(text) == trim(digits) && !value.is_negative()) return Typed{key, digits};
    candidates.insert(text);
  }
  if (candidates.empty()) return std::nullopt;
  return Typed{candidates.size() == 1 ? key : std::nullopt, digits};
}

std::optional<std::string> Entry::answer() const {
  if (now_.input == Input::merge) {
    const auto result = now_.merger.result();
    return result ? std::optional(print(*result)) : std::nullopt;
  }
  if (!now_.keypad.allows({Kind::done})) return std::nullopt;
  return print(now_.keypad.tokens(), Notation::ascii);
}

std::string Entry::position() const {
  if (now_.input == Input::keypad) return print(now_.keypad.tokens(), Notation::ascii);
  std::string text;
  for (const auto& place : now_.merger.table()) text.append(place ? print(*place) : "") += ',';
  return text;
}

Hint Entry::hint(const Budget& budget) const {
  return now_.input == Input::keypad
             ? hint_for_entry(puzzle_, now_.keypad.tokens(), budget)
             : hint_for_merges(now_.merger.positions(), puzzle_.rules, budget);
}

void Entry::show(View& view) const {
  view.input = now_.input;
  view.puzzle = puzzle_;
  for (const Card& card : cards_) view.places.push_back({card});

  if (now_.input == Input::keypad) {
    view.entered = now_.keypad.tokens();
    for (std::size_t place = 0; place < cards_.size(); ++place) {
      if (now_.keypad.is_used(place)) view.places[place].state = Place::State::used;
    }
    return;
  }

  const Merger::Table& table = now_.merger.table();
  for (std::size_t place = 0; place < table.size(); ++place) {
    if (!table[place]) view.places[place].state = Place::State::gone;
    if (table[place] && !table[place]->is_number()) view.places[place].merged = table[place];
  }
  if (const auto chosen = now_.merger.chosen_card()) {
    view.places[*chosen].state = Place::State::chosen;
    view.entered.push_back(Token::number(table[*chosen]->value()));
  }
  view.chosen_operator = now_.merger.chosen_operator();
  if (view.chosen_operator) view.entered.push_back(Token::of(*view.chosen_operator));
}

}  // namespace make24
