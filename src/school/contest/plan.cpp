#include "school/contest/plan.hpp"

#include <algorithm>
#include <array>

#include "engine/dealing/table_deal.hpp"
#include "engine/puzzle/error_message.hpp"
#include "files/rows/rows.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

bool holds(const std::vector<Puzzle>& hands, const Puzzle& hand) {
  return std::ranges::any_of(hands, [&](const Puzzle& other) {
    return other.rules == hand.rules && std::ranges::is_permutation(other.cards, hand.cards);
  });
}

Message fault_of(const Row& row, const std::vector<Puzzle>& earlier) {
  if (!row.fault.empty()) return row.fault;
  if (row.puzzle.cards.size() > most_contest_cards) {
    return message("A hand in a contest has at most {} cards.", most_contest_cards);
  }
  if (holds(earlier, row.puzzle)) return message("This hand is in the list already.");
  if (earlier.size() < most_contest_hands) return {};
  return message("A contest has at most {} hands.", most_contest_hands);
}

}  // namespace

std::optional<std::size_t> ContestPlan::team_of(std::string_view name) const {
  const auto found = std::ranges::find(pupils, likeness_of_name(name), likeness_of_name);
  if (found == pupils.end()) return std::nullopt;
  return static_cast<std::size_t>(found - pupils.begin()) % std::max<std::size_t>(teams, 1);
}

std::expected<std::string, Message> ContestPlan::admitted_name(std::string_view typed) const {
  const bool is_listed = std::ranges::count(pupils, typed) > 0;
  return tidy_name(typed, is_listed ? typed.size() : most_contestant_characters);
}

std::expected<std::vector<Puzzle>, Message> deal_contest(const DealOptions& options) {
  constexpr std::array rising{Level::easy, Level::easy, Level::medium, Level::medium, Level::hard};
  std::vector<Puzzle> hands;
  Random random(options.seed);
  HandSet seen;
  DealOptions next = options;
  for (std::size_t at = 0; at < options.count; ++at) {
    next.level = options.level.value_or(rising.at(at * rising.size() / options.count));
    const auto cards = deal_hand(next, random, seen);
    if (!cards) return std::unexpected(why_no_hand(next).value_or(to_message(cards.error())));
    const Puzzle hand = puzzle_of(*cards, options.rules);
    if (!holds(hands, hand)) hands.push_back(hand);
    seen.insert(hand.cards);
  }
  return hands;
}

std::expected<std::vector<Puzzle>, Message> read_contest_hands(std::string_view list,
                                                               const Rules& rules) {
  std::vector<Puzzle> hands;
  RowReader table(stream_of(std::string(list)), {.rules = rules, .fixed_rules = {"target"}});
  while (const Row* row = table.next()) {
    const Message fault = fault_of(*row, hands);
    if (!fault.empty()) return std::unexpected(at_line(row->line, fault));
    hands.push_back(row->puzzle);
  }
  if (table.failure()) return std::unexpected(table.failure()->cause);
  if (hands.empty()) return std::unexpected(message("Type your hands, one a line, like 3 3 8 8."));
  return hands;
}

}  // namespace make24
