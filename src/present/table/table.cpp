#include "present/table/table.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "draw/cards/card.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/deck.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "play/game/working.hpp"

namespace make24 {
namespace {

using Kind = Action::Kind;

std::string written(const auto& part) { return print(part, Notation::school); }

/// A fraction is drawn with a bar, and so needs no brackets.
std::string as_operand(const Fraction& number) {
  return number.is_negative() ? written(Token::number(number)) : written(number);
}

Message name_of(Operator op) {
  switch (op) {
    case Operator::add:
      return message("Plus");
    case Operator::subtract:
      return message("Minus");
    case Operator::multiply:
      return message("Times");
    case Operator::divide:
      return message("Divided by");
  }
  std::unreachable();
}

std::string corner_of(const Card& card) {
  return (std::abs(card.rank) <= king ? index_of(card) : "") +
         std::array{"♠", "♥", "♣", "♦"}.at(std::to_underlying(card.suit));
}

Message next_tap(const EntryView& entry) {
  if (entry.input == Input::keypad) return message("Tap numbers and signs, or type");
  if (entry.entered.empty()) return message("Tap a number, a sign, and another number");
  return entry.chosen_operator ? message("Now tap another number") : message("Now tap a sign");
}

std::vector<Offer> signs_for(const EntryView& entry, const Allows& allows) {
  std::vector<Offer> signs;
  const auto add = [&](const Action& action, Message label, std::string symbol) {
    signs.push_back(offer_of(action, std::move(label), allows));
    signs.back().symbol = std::move(symbol);
  };
  for (const Operator op : every_operator) {
    if (!make24::allows(entry.puzzle.rules, op)) continue;
    add(Action::of(op), name_of(op), written(op));
    signs.back().chosen = entry.chosen_operator == op;
  }
  if (entry.input == Input::keypad && entry.places.size() > 2) {
    add({Kind::open}, message("Open bracket"), "(");
    add({Kind::close}, message("Close bracket"), ")");
    add({Kind::wrap}, message("Put brackets round it all"), "(…)");
  }
  return signs;
}

}  // namespace

std::string picture_of(const Card& card, Faces faces, CardLook look) {
  if (look == CardLook::tile) return draw_tile(card.rank);
  return look == CardLook::numeral ? draw_numeral_card(card, faces) : draw_card(card, faces);
}

Action action_of(const Move& move) { return {move.action, move.index, move.text}; }

Offer offer_of(const Action& action, Message label, const Allows& allows) {
  return {.move = {action.kind, action.index, action.text},
          .label = std::move(label),
          .enabled = allows(action)};
}

std::vector<TableCard> table_cards(const EntryView& entry, const Notice& notice,
                                   const Allows& allows, CardLook look) {
  std::vector<TableCard> cards;
  std::vector<Fraction> to_light = notice.numbers;
  for (std::size_t at = 0; at < entry.places.size(); ++at) {
    const Place& place = entry.places[at];
    const Fraction value = entry.value_at(at);
    TableCard card{.move = {Kind::card, at},
                   .picture = picture_of(place.card, entry.puzzle.rules.faces, look),
                   .corner = corner_of(place.card),
                   .is_tile = look == CardLook::tile,
                   .value = written(value),
                   .label = verbatim(written(value)),
                   .state = static_cast<CardState>(place.state),
                   .merged_into = place.merged_into,
                   .enabled = allows(Action::card(at)),
                   .lit = notice.key == Action::card(at)};
    if (place.merged) {
      const Step last = place.merged->steps().back();
      const std::array sum{Token::number(last.left), Token::of(last.op), Token::number(last.right)};
      card.made_from = written(std::span<const Token>(sum));
      card.label = message("{}, made from {}", card.value, card.made_from);
    }
    const auto spoken_of = std::ranges::find(to_light, value);
    if (spoken_of != to_light.end() && card.state != CardState::gone &&
        card.state != CardState::used) {
      to_light.erase(spoken_of);
      card.lit = true;
    }
    cards.push_back(std::move(card));
  }
  return cards;
}

TableScreen table_screen(const EntryView& entry, const Notice& notice, const Allows& allows,
                         CardLook look) {
  const Rules& rules = entry.puzzle.rules;
  const bool merging = entry.input == Input::merge;
  TableScreen table{
      .target = rules.target,
      .task = message_in("task", "Make {}", rules.target),
      .prompt = message("Make {} from {}.", rules.target,
                        with_minus_signs(print_cards(entry.puzzle.cards))),
      .rules = rules_note(rules),
      .cards = table_cards(entry, notice, allows, look),
      .merging = merging,
      .line = entry.typed.empty() ? pieces_of(entry.entered) : std::vector{entry.typed},
      .placeholder = next_tap(entry),
      .signs = signs_for(entry, allows),
      .erasers = {offer_of({Kind::backspace}, merging ? message("Undo") : message("Backspace"),
                           allows),
                  offer_of({Kind::clear}, message("Start over"), allows)},
      .notice = {static_cast<NoticeTone>(notice.tone), notice.text, notice.place.begin,
                 notice.place.end}};
  for (auto* keys : {&table.signs, &table.erasers}) {
    for (Offer& key : *keys) key.lit = notice.key == action_of(key.move);
  }
  return table;
}

Message rules_note(const Rules& rules) {
  if (allows(rules, Operator::divide)) return notes_on(rules);
  return sentences({message("Use only {}.", signs_of(rules)), notes_on(rules)});
}

std::vector<std::string> pieces_of(std::span<const Token> tokens) {
  std::vector<std::string> pieces;
  for (const Token& token : tokens) {
    pieces.push_back(token.kind == Token::Kind::number ? as_operand(token.value) : written(token));
  }
  return pieces;
}

StepTile step_tile(const Step& step) {
  return {as_operand(step.left), written(step.op), as_operand(step.right), written(step.value)};
}

WorkingScreen working_screen(const Expression& expression, Message caption, Message note) {
  WorkingScreen working{.caption = std::move(caption),
                        .formula = pieces_of(as_worked(expression)),
                        .value = written(expression.value()),
                        .note = std::move(note)};
  for (const Step& step : expression.steps()) working.steps.push_back(step_tile(step));
  return working;
}

}  // namespace make24
