#include "play/game/merger.hpp"

#include "engine/puzzle/rules.hpp"

namespace make24 {

namespace {

using Kind = Action::Kind;

}  // namespace

Merger::Merger(const Puzzle& puzzle) : tables_{State(to_fractions(puzzle.cards), puzzle.rules)} {}

bool Merger::allows(const Action& key) const {
  switch (key.kind) {
    case Kind::card:
      return key.index < table().size() && table()[key.index] && !one_is_left();
    case Kind::op:
      return card_ && key.index < every_operator.size() && make24::allows(rules(), key.op());
    case Kind::backspace:
    case Kind::clear:
      return card_ || merges() > 0;
    default:
      return false;
  }
}

std::optional<Error> Merger::press(const Action& key) {
  if (key.kind == Kind::card) {
    if (op_ && card_ != key.index) return merge_into(key.index);
    card_ = card_ == key.index ? std::nullopt : std::optional(key.index);
    op_.reset();
  } else if (key.kind == Kind::op) {
    op_ = key.op();
  } else if (key.kind == Kind::backspace) {
    undo();
  } else if (key.kind == Kind::clear) {
    tables_.erase(tables_.begin() + 1, tables_.end());
    moves_.clear();
    card_.reset();
    op_.reset();
  }
  return std::nullopt;
}

std::optional<Error> Merger::merge_into(std::size_t place) {
  auto next = tables_.back().merged(*card_, *op_, place);
  if (!next) return std::move(next.error());
  tables_.push_back(std::move(*next));
  moves_.emplace_back(*card_, place);
  card_ = one_is_left() ? std::nullopt : std::optional(place);
  op_.reset();
  return std::nullopt;
}

void Merger::undo() {
  if (op_) {
    op_.reset();
    return;
  }
  if (merges() > 0) {
    tables_.pop_back();
    moves_.pop_back();
  }
  card_.reset();
}

std::size_t Merger::holder_of(std::size_t place) const {
  for (const auto& [from, to] : moves_) {
    if (from == place) place = to;
  }
  return place;
}

std::optional<Expression> Merger::result() const {
  if (!one_is_left() && (!card_ || op_)) return std::nullopt;
  const Expression& answer = *table()[holder_of(card_.value_or(0))];
  if (!uses_enough_cards(answer.numbers().size(), table().size(), rules())) return std::nullopt;
  return answer;
}

std::vector<std::vector<Fraction>> Merger::positions() const {
  std::vector<std::vector<Fraction>> positions;
  for (const State& state : tables_) {
    auto& numbers = positions.emplace_back();
    for (const auto& place : state.places()) {
      if (place) numbers.push_back(place->value());
    }
  }
  return positions;
}

}  // namespace make24
