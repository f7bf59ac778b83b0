#include <algorithm>
#include <string>
#include <utility>

#include "engine/coach/hints/hint.hpp"
#include "engine/coach/hints/ladder.hpp"
#include "engine/coach/rating/features.hpp"
#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "engine/positions/completion.hpp"
#include "engine/positions/deadline.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

using Keys = std::span<const Token>;
using Kind = Token::Kind;

std::size_t count_of(Kind kind, Keys keys) {
  return static_cast<std::size_t>(std::ranges::count(keys, kind, &Token::kind));
}

/// Keys that make exactly the steps of `part`. An operand goes first where that saves brackets.
void append_keys(const Expression& part, bool bracketed, std::vector<Token>& keys) {
  if (part.is_number()) {
    keys.push_back(Token::number(part.value()));
    return;
  }
  const Operator op = part.op();
  const auto binds_looser = [&](const Expression& side) {
    return !side.is_number() && is_additive(side.op()) && !is_additive(op);
  };
  const auto binds_alike = [&](const Expression& side) {
    return !side.is_number() && is_additive(side.op()) == is_additive(op);
  };
  const bool swaps = (op == Operator::add || op == Operator::multiply) &&
                     binds_alike(part.right()) && !binds_alike(part.left());
  const Expression& first = swaps ? part.right() : part.left();
  const Expression& second = swaps ? part.left() : part.right();
  if (bracketed) keys.push_back(Token::open());
  append_keys(first, binds_looser(first), keys);
  keys.push_back(Token::of(op));
  append_keys(second, binds_looser(second) || binds_alike(second), keys);
  if (bracketed) keys.push_back(Token::close());
}

bool is_same_key(const Token& one, const Token& other) {
  return one.kind == other.kind && one.op == other.op && one.value == other.value;
}

/// Finishes entries for one hand. It keeps to one solution for as long as the player does, so that
/// hints don't change their mind from key to key.
class Finisher {
 public:
  Finisher(const Puzzle& puzzle, const Expression& taught, const Deadline& deadline)
      : cards_(position_of(to_fractions(puzzle.cards))), rules_(puzzle.rules), deadline_(deadline) {
    append_keys(taught, false, taught_);
  }

  bool gave_up() const { return gave_up_; }

  std::optional<Completion> finish(Keys entered) {
    const auto [past_entered, rest] = std::ranges::mismatch(entered, taught_, is_same_key);
    if (past_entered == entered.end()) {
      return Completion{*evaluate(taught_).expression, {rest, taught_.end()}};
    }
    if (gave_up_) return std::nullopt;
    auto found = complete(cards_, entered, rules_, deadline_.rest(), [&](const Step& step) {
      return step_features(step, rules_.target).effort();
    });
    gave_up_ = !found;
    return std::move(found).value_or(std::nullopt);
  }

 private:
  Position cards_;
  Rules rules_;
  Deadline deadline_;
  std::vector<Token> taught_;
  bool gave_up_ = false;
};

/// The first part, in the order of evaluation, that takes a number beyond the first `entered`, and
/// how many numbers stand up to its end.
std::optional<std::pair<Expression, std::size_t>> first_new_part(const Expression& part,
                                                                 std::size_t before,
                                                                 std::size_t entered) {
  const std::size_t end = before + part.numbers().size();
  if (part.is_number() || end <= entered) return std::nullopt;
  if (auto found = first_new_part(part.left(), before, entered)) return found;
  const std::size_t middle = before + part.left().numbers().size();
  if (auto found = first_new_part(part.right(), middle, entered)) return found;
  return std::pair(part, end);
}

/// The keys up to the `count`th card, spaced to be read one by one, and those cards.
std::pair<std::string, std::vector<Fraction>> keys_for_cards(Keys keys, std::size_t count) {
  std::string text;
  std::vector<Fraction> cards;
  for (const Token& key : keys) {
    if (cards.size() == count) break;
    text.append(text.empty() ? "" : " ").append(print(key, Notation::school));
    if (key.kind == Kind::number) cards.push_back(key.value);
  }
  return {text, cards};
}

/// The idea, the keys up to the next card unless the step takes no more, and the step.
Hint hint_along(const Completion& completion, Keys entered, const Rules& rules) {
  const auto& [solution, keys] = completion;
  Hint hint{.outcome = Outcome::solved, .keys = keys, .strategy = strategy_of(solution)};
  const std::size_t cards_in = count_of(Kind::number, entered);
  const auto next = first_new_part(solution, 0, cards_in);
  if (!next) {
    if (count_of(Kind::number, keys) > 0) {
      hint.clues = {{message("One of the cards is {} already.", rules.target), {rules.target}}};
    } else {
      hint.clues = {{keys.empty()
                         ? message("That makes {} already.", rules.target)
                         : message("Close the brackets, and that makes {}.", rules.target)}};
    }
    return hint;
  }
  hint.next = next->first.steps().back();
  hint.clues = {idea_of(solution, rules)};
  const std::size_t cards_due = next->second - cards_in;
  if (cards_due > 1) {
    const auto [text, cards] = keys_for_cards(keys, 1);
    hint.clues.push_back(
        {entered.empty() ? message("Start with “{}”.", text) : message("Go on with “{}”.", text),
         cards});
  }
  const auto [text, cards] = keys_for_cards(keys, cards_due);
  hint.clues.push_back({sentences({message("Next step: {}. To get there, key in “{}”.",
                                           print(*hint.next, Notation::school), text),
                                   rule_of_signs(*hint.next)}),
                        cards});
  return hint;
}

/// The entry with brackets round its keys from `begin` up to `end`, if those are an expression.
std::optional<std::vector<Token>> with_brackets(Keys entered, std::size_t begin, std::size_t end) {
  const Keys inside = entered.subspan(begin, end - begin);
  int depth = 0;
  bool has_own_sign = false;
  for (const Token& key : inside) {
    if (key.kind == Kind::open) ++depth;
    if (key.kind == Kind::close && --depth < 0) return std::nullopt;
    has_own_sign = has_own_sign || (key.kind == Kind::op && depth == 0);
  }
  if (depth != 0 || !has_own_sign || inside.front().kind == Kind::op ||
      inside.back().kind == Kind::op) {
    return std::nullopt;
  }
  std::vector<Token> keys(entered.begin(), entered.end());
  keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(end), Token::close());
  keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(begin), Token::open());
  return keys;
}

std::vector<Fraction> cards_of(Keys keys) {
  std::vector<Fraction> cards;
  for (const Token& key : keys) {
    if (key.kind == Kind::number) cards.push_back(key.value);
  }
  return cards;
}

Message go_back_to(Keys kept) {
  if (kept.empty()) return message("Clear the line, and start again.");
  return message("Delete until only “{}” is left.", trim(print(kept, Notation::school)));
}

/// If one pair of brackets would let a dead-end entry reach the target, a clue that shows them.
std::optional<Clue> missing_brackets(Keys entered, Finisher& finisher) {
  for (std::size_t begin = 0; begin < entered.size(); ++begin) {
    for (std::size_t end = entered.size(); end > begin; --end) {
      const auto mended = with_brackets(entered, begin, end);
      if (!mended || !finisher.finish(*mended)) continue;
      const Message praise = message("Good thinking! It only lacks brackets: “{}”.",
                                     trim(print(*mended, Notation::school)));
      // The keypad puts brackets only round the whole line.
      const Message how =
          begin > 0 ? go_back_to(entered.first(begin))
                    : message("Delete until only “{}” is left, and put brackets round it.",
                              trim(print(entered.first(end), Notation::school)));
      return Clue{sentences({praise, how}), cards_of(entered.subspan(begin, end - begin))};
    }
  }
  return std::nullopt;
}

Hint hint_back(Keys entered, Finisher& finisher, const Rules& rules) {
  Hint hint{.outcome = Outcome::impossible};
  std::optional<Completion> open;
  while (!open) open = finisher.finish(entered.first(entered.size() - ++hint.go_back));
  if (finisher.gave_up()) return hint_gave_up();

  if (auto brackets = missing_brackets(entered, finisher)) {
    hint.clues = {std::move(*brackets)};
    return hint;
  }
  const Keys kept = entered.first(entered.size() - hint.go_back);
  hint.clues = {
      {sentences({out_of_reach(rules), go_back_to(kept)}), cards_of(entered.last(hint.go_back))}};
  const Hint there = hint_along(*open, kept, rules);
  if (there.next) {
    hint.clues.push_back(after_going_back(there.clues.front()));
    hint.clues.push_back(
        {message("Once you are back, key in “{}”.", keys_for_cards(there.keys, 1).first)});
  }
  return hint;
}

Hint find_hint(const Puzzle& puzzle, Keys entered, const Budget& budget,
               const HintOptions& options) {
  const Rules& rules = puzzle.rules;
  const Deadline deadline(budget);
  const Position cards = position_of(to_fractions(puzzle.cards));
  const auto way = way_to_teach(cards, {}, rules, budget, options);
  if (!way) return hint_gave_up();
  if (!*way) return hint_no_solution(rules);

  Finisher finisher(puzzle, expression_of(cards, **way, rules.target), deadline);
  if (const auto completion = finisher.finish(entered)) {
    Hint hint = hint_along(*completion, entered, rules);
    if (hint.next) reassure(hint.clues, !entered.empty(), rules, options);
    return hint;
  }
  const auto wrapped = with_brackets(entered, 0, entered.size());
  if (const auto completion = wrapped ? finisher.finish(*wrapped) : std::nullopt) {
    Hint hint = hint_along(*completion, *wrapped, rules);
    hint.needs_brackets = true;
    hint.clues.insert(hint.clues.begin(),
                      {message("{} is a good step. Put brackets round it, and go on.",
                               print(entered, Notation::school)),
                       cards_of(entered)});
    return hint;
  }
  return hint_back(entered, finisher, rules);
}

}  // namespace

Hint hint_for_entry(const Puzzle& puzzle, std::span<const Token> entered, const Budget& budget,
                    const HintOptions& options) {
  return with_aim(find_hint(puzzle, entered, budget, options), puzzle.rules, options);
}

}  // namespace make24
