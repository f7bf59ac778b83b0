#include "engine/solver/quick.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "engine/puzzle/random.hpp"
#include "engine/puzzle/rules.hpp"

namespace make24 {
namespace {

/// Whether no expression on the numbers can overflow. Their weight bounds them all: see weight.hpp.
bool fits_words(std::span<const Ratio> numbers) {
  std::int64_t product = 1;
  for (const auto [top, bottom] : numbers) {
    std::int64_t weight = 0;
    if (__builtin_add_overflow(std::abs(top), bottom, &weight) ||
        __builtin_mul_overflow(product, weight, &product)) {
      return false;
    }
  }
  return true;
}

using Five = std::array<Ratio, every_way.size()>;

/// In the order of `every_way`. Dividing by zero gives the denominator 0.
Five five_ways(const Ratio& x, const Ratio& y) {
  const std::int64_t left = x.numerator * y.denominator;
  const std::int64_t right = y.numerator * x.denominator;
  const std::int64_t bottom = x.denominator * y.denominator;
  return {{{std::abs(left - right), bottom},
           {left + right, bottom},
           {x.numerator * y.numerator, bottom},
           {left, right},
           {right, left}}};
}

bool is_whole(const Ratio& value) {
  return value.denominator == 1 || value.numerator % value.denominator == 0;
}

std::span<const Way> allowed_ways(const Rules& rules) {
  if (allows(rules, Operator::divide)) return every_way;
  return std::span(every_way).first(allows(rules, Operator::multiply) ? 3 : 2);
}

}  // namespace

QuickSearch::QuickSearch(const Rules& rules)
    : rules_(rules), target_(std::abs(rules.target)), ways_(allowed_ways(rules)) {}

Outcome QuickSearch::run(std::span<const Ratio> numbers) {
  if (!fits_words(numbers)) return Outcome::gave_up;
  std::array<Item, max_cards> hand;
  std::uint32_t negatives = 0;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    numbers_[at] = Formula::of_number(static_cast<std::uint8_t>(at));
    hand[at] = {numbers[at], &numbers_[at]};
    if (numbers[at].numerator >= 0) continue;
    hand[at].value.numerator = -numbers[at].numerator;
    negatives |= 1U << at;
  }
  if (negatives != 0 || rules_.target < 0) signer_.emplace(negatives, rules_.target);
  const auto items = std::span(hand).first(numbers.size());
  step_count_ = items.size() - 1;
  const bool in_full = items.size() <= most_searched_in_full;
  const bool in_whole_steps = in_full ? search(items) : dive(items);
  if (solution_ == nullptr) return in_full ? Outcome::impossible : Outcome::gave_up;
  if (!in_whole_steps) steps_ = steps_with_fraction_;
  if (signer_) solution_ = &signer_->settle(*solution_, settled_);
  return Outcome::solved;
}

QuickSearch::Item QuickSearch::join(const Item& x, Way way, const Item& y, std::size_t step) {
  constexpr std::array operators{Operator::subtract, Operator::add, Operator::multiply,
                                 Operator::divide, Operator::divide};
  const bool turned = way == Way::inverse_quotient ||
                      (way == Way::difference && x.value.numerator * y.value.denominator <
                                                     y.value.numerator * x.value.denominator);
  steps_[step] = {turned ? y.formula : x.formula, turned ? x.formula : y.formula,
                  operators[std::to_underlying(way)]};
  step_values_[step] = five_ways(x.value, y.value)[std::to_underlying(way)];
  return {step_values_[step], &steps_[step]};
}

bool QuickSearch::is_target(const Ratio& value) const {
  std::int64_t scaled = 0;
  return !__builtin_mul_overflow(target_, value.denominator, &scaled) &&
         scaled == value.numerator && value.denominator != 0;
}

/// A solution with a fraction is kept in case there is no other.
bool QuickSearch::accept(const Formula& solution) {
  if (signer_ && !signer_->can_settle(solution)) return false;
  const bool whole = std::ranges::all_of(std::span(step_values_).first(step_count_), is_whole);
  if (whole) {
    solution_ = &solution;
  } else if (solution_ == nullptr && !forbids_fractions(rules_)) {
    solution_ = &solution;
    steps_with_fraction_ = steps_;
  }
  return whole;
}

bool QuickSearch::search(std::span<const Item> items) {
  if (items.size() == 1) return is_target(items[0].value) && accept(*items[0].formula);
  if (items.size() == 4) return search_four(items);

  const std::size_t count = items.size() - 1;
  std::array<Item, most_searched_in_full> rest;
  for (const Way way : ways_) {
    for (std::size_t b = count; b > 0; --b) {
      for (std::size_t a = b; a-- > 0;) {
        const Item joined = join(items[a], way, items[b], count - 1);
        if (joined.value.denominator == 0) continue;
        for (std::size_t at = 0; at < count; ++at) rest[at] = items[at < b ? at : at + 1];
        rest[a] = joined;
        if (search(std::span(rest).first(count))) return true;
      }
    }
  }
  return false;
}

bool QuickSearch::search_four(std::span<const Item> items) {
  const Leads leads =
      sieve({items[0].value, items[1].value, items[2].value, items[3].value}, target_);
  const std::uint32_t allowed = (1U << (openings.size() / every_way.size() * ways_.size())) - 1;
  std::uint32_t open = (leads.c_then_d | leads.d_then_c | leads.c_with_d) & allowed;
  for (; open != 0; open &= open - 1) {
    const std::uint32_t lead = open & -open;
    const auto [a, b, c, d, way] = openings[std::countr_zero(lead)];
    const Item x = join(items[a], way, items[b], 2);
    if (x.value.denominator == 0) continue;
    if (((leads.c_then_d & lead) != 0 && finish(x, items[c], items[d])) ||
        ((leads.d_then_c & lead) != 0 && finish(x, items[d], items[c])) ||
        ((leads.c_with_d & lead) != 0 && finish(items[c], items[d], x))) {
      return true;
    }
  }
  return false;
}

/// Tries (first ∘ second) ∘ last exactly.
bool QuickSearch::finish(const Item& first, const Item& second, const Item& last) {
  const Five inner = five_ways(first.value, second.value);
  for (std::size_t one = 0; one < ways_.size(); ++one) {
    if (inner[one].denominator == 0) continue;
    const Five outer = five_ways(inner[one], last.value);
    for (std::size_t other = 0; other < ways_.size(); ++other) {
      if (is_target(outer[other]) &&
          accept(*join(join(first, ways_[one], second, 1), ways_[other], last, 0).formula)) {
        return true;
      }
    }
  }
  return false;
}

/// Joins numbers at random until four are left. The seed is fixed, so each run finds the same.
bool QuickSearch::dive(std::span<const Item> items) {
  Random random(0);
  const std::size_t dives = std::size_t{1} << items.size();
  for (std::size_t round = 0; round < dives; ++round) {
    std::array<Item, max_cards> rest;
    std::ranges::copy(items, rest.begin());
    for (std::size_t count = items.size(); count > 4; --count) {
      const std::uint64_t drawn = random.next();
      std::swap(rest[drawn % count], rest[count - 1]);
      Item& x = rest[(drawn >> 16U) % (count - 1)];
      // Sums make the plainest answers, so products wait for a later round.
      const std::size_t ways = std::min<std::size_t>(ways_.size(), round < 4 ? 2 : 3);
      x = join(x, ways_[(drawn >> 32U) % ways], rest[count - 1], count - 2);
    }
    if (search_four(std::span(rest).first(4))) return true;
  }
  return false;
}

}  // namespace make24
