#include "engine/positions/state.hpp"

#include <algorithm>
#include <functional>

#include "engine/puzzle/rules.hpp"

namespace make24 {

State::State(std::span<const Fraction> numbers, const Rules& rules) : rules_(rules) {
  places_.reserve(numbers.size());
  for (const Fraction& number : numbers) places_.emplace_back(number);
}

std::size_t State::size() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(places_, [](const auto& place) { return place.has_value(); }));
}

Position State::position() const {
  Position position;
  position.reserve(places_.size());
  for (const auto& place : places_) {
    if (place) position.push_back(place->value());
  }
  std::ranges::sort(position, std::greater{});
  return position;
}

std::optional<std::pair<std::size_t, std::size_t>> State::find(const Fraction& left,
                                                               const Fraction& right) const {
  const auto place_of = [&](const Fraction& value, std::size_t taken) {
    std::size_t at = 0;
    while (at < places_.size() && (at == taken || !places_[at] || places_[at]->value() != value))
      ++at;
    return at;
  };
  const std::size_t first = place_of(left, places_.size());
  const std::size_t second = place_of(right, first);
  if (std::max(first, second) == places_.size()) return std::nullopt;
  return std::pair(first, second);
}

Result<State> State::merged(std::size_t from, Operator op, std::size_t into) const {
  const Expression& left = *places_[from];
  const Expression& right = *places_[into];
  auto made = Expression::combine(left, op, right);
  if (const auto step = take_step(left.value(), op, right.value(), rules_); !step) {
    std::string detail = made ? made->value().to_string() : "";
    if (!allows(rules_, op)) detail = std::to_underlying(op);
    return std::unexpected(Error{.code = step.error(), .detail = std::move(detail)});
  }
  State next = *this;
  next.places_[from].reset();
  next.places_[into] = std::move(made);
  return next;
}

State State::after(const Step& step) const {
  const auto [from, into] = *find(step.left, step.right);
  Places left;
  left.reserve(places_.size() - 1);
  for (std::size_t at = 0; at < places_.size(); ++at) {
    if (at != from && at != into) left.push_back(places_[at]);
  }
  left.push_back(Expression::combine(*places_[from], step.op, *places_[into]));
  return {std::move(left), rules_};
}

const Expression* State::answer() const {
  const bool is_last = size() == 1;
  for (const auto& place : places_) {
    if (place && (is_last || (may_leave_cards(rules_) && place->value() == rules_.target)))
      return &*place;
  }
  return nullptr;
}

bool State::is_won() const {
  const Expression* made = answer();
  return made != nullptr && made->value() == rules_.target;
}

bool State::operator==(const State& other) const {
  const auto is_as_common = [&](const std::optional<Expression>& place) {
    const auto is_same = [&](const auto& each) { return each && each->value() == place->value(); };
    return !place ||
           std::ranges::count_if(places_, is_same) == std::ranges::count_if(other.places_, is_same);
  };
  return rules_ == other.rules_ && size() == other.size() &&
         std::ranges::all_of(places_, is_as_common);
}

std::size_t State::hash() const {
  auto sum = static_cast<std::size_t>(rules_.target);
  for (const auto& place : places_) {
    if (place) sum += hash_of(place->value());
  }
  return sum;
}

}  // namespace make24
