#include "present/tools/knockout/umpire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/dealing/table_deal.hpp"
#include "files/rows/hand.hpp"

namespace make24 {

Reply<Umpire> Umpire::of(Knockout knockout) {
  const auto rules = read_tie_rules(knockout.values);
  const std::size_t entrants = knockout.names.size();
  const auto is_a_hand = [&](const std::string& hand) {
    return count_cards(hand) == rules->house.cards;
  };
  if (!rules || entrants < fewest_entrants || entrants > most_entrants ||
      !std::ranges::all_of(knockout.hands, is_a_hand)) {
    return std::unexpected(message("This knockout is damaged, or is from a later release."));
  }
  return Umpire(std::move(knockout), *rules);
}

Umpire::Umpire(Knockout knockout, TieRules rules)
    : knockout_(std::move(knockout)), rules_(rules), bracket_(knockout_.names.size()) {
  rebuild();
}

void Umpire::rebuild() {
  bracket_ = Bracket(knockout_.names.size());
  std::vector<TieOutcome> fitting;
  for (TieOutcome& outcome : knockout_.outcomes) {
    if (bracket_.decide(outcome.tie, outcome.winner)) fitting.push_back(std::move(outcome));
  }
  knockout_.outcomes = std::move(fitting);
  const auto& called = knockout_.called;
  if (called && (called->tie >= bracket_.ties().size() ||
                 !bracket_.ties()[called->tie].is_ready() || knockout_.hands.empty())) {
    knockout_.called.reset();
  }
}

void Umpire::obey(const KnockoutRequest& request) {
  using enum KnockoutOrder;
  const bool is_ready =
      request.tie < bracket_.ties().size() && bracket_.ties()[request.tie].is_ready();
  std::optional<CalledTie>& called = knockout_.called;
  if (request.order == decide && is_ready) {
    knockout_.outcomes.push_back({request.tie, request.side});
    if (called && called->tie == request.tie)
      knockout_.outcomes.back().points = {called->first, called->second};
  } else if (request.order == take_back) {
    std::erase_if(knockout_.outcomes,
                  [&](const TieOutcome& one) { return one.tie == request.tie; });
  } else if (request.order == report) {
    take_report(request.report);
  } else if (request.order == call && is_ready && !called) {
    called = {request.tie};
    deal(request.tie);
  } else if (request.order == put_away) {
    called.reset();
  } else if (called) {
    obey_while_called(*called, request);
  }
  rebuild();
}

void Umpire::obey_while_called(CalledTie& called, const KnockoutRequest& request) {
  using enum KnockoutOrder;
  std::uint8_t& points = request.side == 0 ? called.first : called.second;
  if (request.order == give_point && !called_winner()) {
    ++points;
    called.is_revealed = true;
  } else if (request.order == take_point && points > 0) {
    --points;
  } else if (request.order == reveal) {
    called.is_revealed = true;
  } else if (request.order == next_hand && called.is_revealed && !called_winner()) {
    called.is_revealed = false;
    deal(called.tie);
  }
}

void Umpire::take_report(const std::vector<FormValue>& report) {
  const auto value = [&](std::string_view key) { return value_for(key, report).value_or(""); };
  const auto points = [&](std::string_view key) {
    return static_cast<std::uint8_t>(value(key).size() == 1 ? value(key).front() - '0' : UINT8_MAX);
  };
  const std::uint8_t first = points("first");
  const std::uint8_t second = points("second");
  if (first == second || std::cmp_not_equal(std::max(first, second), rules_.points)) return;
  for (std::size_t tie = 0; tie < bracket_.ties().size(); ++tie) {
    if (bracket_.ties()[tie].is_ready() && key_of(tie) == value("tie"))
      knockout_.outcomes.push_back({tie, first > second ? 0U : 1U, {first, second}});
  }
}

void Umpire::deal(std::size_t tie) {
  HandSet seen;
  for (const std::string& text : knockout_.hands) {
    if (Puzzle earlier; read_hand(text, earlier).empty()) seen.insert(earlier.cards);
  }
  DealOptions options = rules_.house.deal_options();
  options.level = level_of(tie);
  Random random(Random(knockout_.seed).next() + knockout_.hands.size());
  // The rules have a hand, or they would not have been read.
  const std::vector<Card> cards = deal_hand(options, random, seen).value();
  knockout_.hands.push_back(print_cards(puzzle_of(cards, options.rules).cards));
}

Level Umpire::level_of(std::size_t tie) const {
  return rules_.level_with(bracket_.rounds() - 1 - bracket_.ties()[tie].round);
}

std::string Umpire::key_of(std::size_t tie) const {
  const auto& [first, second] = bracket_.ties()[tie].sides;
  return fmt::format("{}-{}-{}", knockout_.seed, first.value_or(0), second.value_or(0));
}

Puzzle Umpire::hand() const {
  Puzzle hand{.rules = rules_.house.rules};
  read_hand(knockout_.hands.back(), hand);
  return hand;
}

std::optional<std::size_t> Umpire::called_winner() const {
  const auto& called = knockout_.called;
  if (!called || std::cmp_less(std::max(called->first, called->second), rules_.points))
    return std::nullopt;
  return called->first > called->second ? 0 : 1;
}

}  // namespace make24
