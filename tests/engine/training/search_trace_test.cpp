#include "engine/training/search_trace.hpp"

#include <ranges>

#include "engine/training/numbers_left.hpp"
#include "engine/training/plain_positions.hpp"
#include "engine/training/step_text.hpp"
#include "make24/check.hpp"

namespace make24 {
namespace {

constexpr std::array every_search{TraceSearch::direct, TraceSearch::depth_first,
                                  TraceSearch::breadth_first};

/// Follows an English trace as its reader would, and tests what each line says.
struct TraceReader {
  void read(std::string_view line) {
    SCOPED_TRACE(line);
    const std::size_t remark = line.find(" (left: ");
    const std::string_view said = line.substr(0, remark);
    const Position left = numbers_in(line.substr(remark + 8, line.rfind(')') - remark - 8));
    if (said.contains('=')) {
      // Breadth first, a step goes on from the one before only if it leaves fewer numbers.
      if (is_wide && last.size() == left.size() + 1) now = last;
      const auto taken = try_step(State(now, rules), said);
      ASSERT_TRUE(taken && taken->next.position() == left);
      met.insert(last = left);
      if (line.ends_with("a dead end")) {
        EXPECT_FALSE(is_plainly_solvable(left, rules));
      } else if (!is_wide) {
        now = left;
      }
      return;
    }
    ASSERT_TRUE(met.contains(left));
    if (said != "Go on from here") {
      EXPECT_FALSE(is_plainly_solvable(said.starts_with("Dead end") ? now : left, rules));
    }
    now = last = left;
  }

  static Position numbers_in(std::string_view text) {
    std::vector<Fraction> numbers;
    for (const auto word : std::views::split(text, ' ')) {
      numbers.push_back(Fraction::parse({word.begin(), word.end()}).value());
    }
    return position_of(numbers);
  }

  Rules rules;
  Position now;
  bool is_wide = false;
  Position last = now;
  std::set<Position> met{now};
};

std::vector<std::string> lines_in(const std::string& text) {
  std::vector<std::string> lines;
  for (const auto line : std::views::split(text, '\n'))
    lines.emplace_back(line.begin(), line.end());
  return lines;
}

Position magnitudes_of(Position position) {
  for (Fraction& number : position) number = number.is_negative() ? -number : number;
  return position_of(position);
}

void expect_true_trace(const Puzzle& puzzle, const TraceOptions& options) {
  const std::string text = search_trace(puzzle, options).value();
  SCOPED_TRACE(label(puzzle) + "\n" + text.substr(0, 2000));
  const Position hand = position_of(to_fractions(puzzle.cards));
  const bool is_solvable = is_plainly_solvable(hand, puzzle.rules);
  const std::vector<std::string> lines = lines_in(text);
  ASSERT_LE(lines.size(), options.max_lines.value_or(most_trace_lines));
  ASSERT_TRUE(lines.back().starts_with("Answer: "));
  ASSERT_EQ(lines.back() != "Answer: none", is_solvable);

  TraceReader reader{puzzle.rules, hand, options.search == TraceSearch::breadth_first};
  for (const std::string& line : std::span(lines).first(lines.size() - 1)) reader.read(line);
  if (is_solvable || options.max_lines) return;
  // A whole search has every step from every position. A sign makes no new magnitude.
  std::set<Position> met;
  for (const Position& position : reader.met) met.insert(magnitudes_of(position));
  for (const Position& position : reader.met) {
    if (position.size() <= 2 && position != hand) continue;
    for (const Position& next : plain_next_positions(position, puzzle.rules)) {
      ASSERT_TRUE(met.contains(magnitudes_of(next))) << print_numbers(next);
    }
  }
}

TEST(SearchTrace, EachLineIsTrueAndTheGraderPaysIt) {
  Random random(23);
  for (std::size_t round = 0; round < 300; ++round) {
    const Puzzle puzzle = random_puzzle(2 + random.below(3), random);
    TraceOptions options{every_search.at(round % 3), random.next()};
    if (random.chance(0.4)) options.max_lines = puzzle.cards.size() + random.below(40);
    expect_true_trace(puzzle, options);
    for (const Language language : languages()) {
      options.language = language;
      const std::string text = search_trace(puzzle, options).value();
      ASSERT_EQ(check(puzzle, text, {.extract = true})->verdict, Verdict::correct) << text;
    }
  }
}

TEST(SearchTrace, NumbersMayBeNegative) {
  Random random(24);
  for (std::size_t round = 0; round < 60; ++round) {
    Puzzle puzzle = random_puzzle(3 + random.below(2), random);
    puzzle.cards.front() *= -1;
    puzzle.rules.no_negatives = false;
    expect_true_trace(puzzle, {every_search.at(round % 3), round});
  }
}

TEST(SearchTrace, EveryBoundIsKept) {
  for (const TraceSearch search : every_search) {
    for (std::size_t lines = 5; lines < 70; lines += 4) {
      expect_true_trace({{3, 3, 8, 8}}, {search, 0, lines});
      expect_true_trace({{1, 1, 1, 7}}, {search, 0, lines});
    }
    expect_true_trace({{2, 3, 7, 11, 13}, {.target = 101}}, {search, 0, 30});
  }
  EXPECT_EQ(search_trace({{3, 3, 8, 8}}, {.max_lines = 3}).error().code,
            ErrorCode::option_out_of_range);
}

TEST(SearchTrace, TheSeedDecidesTheOrderAndTheOrderOfTheCardsDoesNot) {
  const auto text = [](std::vector<std::int64_t> cards, std::uint64_t seed) {
    return search_trace({std::move(cards)}, {.seed = seed}).value();
  };
  EXPECT_EQ(text({3, 3, 8, 8}, 7), text({8, 3, 8, 3}, 7));
  EXPECT_NE(text({3, 3, 8, 8}, 7), text({3, 3, 8, 8}, 8));
}

TEST(SearchTrace, AStopIsNotTakenForADeadEnd) {
  const std::stop_source source;
  source.request_stop();
  const auto trace = search_trace({{1, 1, 1, 1}}, {}, {.stop = source.get_token()});
  EXPECT_EQ(trace.error().code, ErrorCode::gave_up);
}

}  // namespace
}  // namespace make24
