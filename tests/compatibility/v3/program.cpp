// A program that uses every name that came with format 3. It must build and pass for good.

#include <algorithm>
#include <iostream>
#include <make24/check.hpp>
#include <make24/deal.hpp>
#include <make24/solve.hpp>

namespace {

using namespace make24;
using Numbers = std::vector<std::int64_t>;

int failures = 0;

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "No longer true: " << what << '\n';
  ++failures;
}

void use_signs() {
  const Puzzle puzzle = read_puzzle("♥3 ♠8", {.target = -24, .red_negative = true}).value();
  expect(puzzle.cards == Numbers{-3, 8}, "a red card is negative");
  expect(solve(puzzle)->outcome == Outcome::solved, "a negative target");
  expect(check(puzzle, "(-3)*8")->verdict == Verdict::correct, "a signed answer");
  expect(solve({{-3, 8}, {.no_negatives = true}}).error().code == ErrorCode::contradictory_rules,
         "rules that cannot hold");
}

void deal_from_other_decks() {
  const Puzzle krypto = deal(krypto_deal())->at(0);
  expect(krypto_deal().krypto && krypto.cards.size() == 5 && krypto.rules.whole_steps, "Krypto");

  const auto hands = deal({.count = 50, .seed = 7, .size = 3, .lowest = -5, .largest_size = 4});
  const auto some = [&](auto holds) { return std::ranges::any_of(hands.value(), holds); };
  expect(some([](const Puzzle& hand) { return std::ranges::min(hand.cards) < 0; }), "low cards");
  for (const std::size_t size : {3U, 4U}) {
    expect(some([&](const Puzzle& hand) { return hand.cards.size() == size; }), "mixed sizes");
  }
}

}  // namespace

int main() try {
  use_signs();
  deal_from_other_decks();
  expect(find_language("zh_TW.UTF-8") == Language::chinese && !find_language("tlh"), "languages");
  return failures == 0 ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
