// A program written against release 1, using every published name. It must build and pass for good.

#include <iostream>
#include <make24/check.hpp>
#include <make24/deal.hpp>
#include <make24/explain.hpp>
#include <make24/rate.hpp>
#include <make24/solve.hpp>
#include <utility>

namespace {

using namespace make24;
using Words = std::vector<std::string>;

int failures = 0;

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "No longer true: " << what << '\n';
  ++failures;
}

template <class... Values>
constexpr bool counts_from_zero(Values... values) {
  int next = 0;
  return ((std::to_underlying(values) == next++) && ...);
}

constexpr bool error_codes_keep_their_values() {
  using enum ErrorCode;
  return counts_from_zero(not_a_card, cards_run_together, card_out_of_range, wrong_card_count,
                          target_out_of_range, too_long, empty, unknown_symbol, missing_number,
                          missing_operator, unclosed_bracket, unopened_bracket, mismatched_bracket,
                          ambiguous, forbidden_operation, leading_sign, operator_not_allowed,
                          fraction_step, division_by_zero, option_out_of_range, too_few_hands,
                          gave_up);
}

static_assert(error_codes_keep_their_values());
static_assert(counts_from_zero(Verdict::too_large, Verdict::no_answer, Verdict::syntax,
                               Verdict::breaks_rule, Verdict::wrong_cards,
                               Verdict::division_by_zero, Verdict::wrong_value,
                               Verdict::wrong_claim, Verdict::correct));
static_assert(counts_from_zero(StackAction::push_number, StackAction::push_operator,
                               StackAction::reduce, StackAction::pop_bracket, StackAction::done));
static_assert(counts_from_zero(Operators::add_subtract, Operators::no_division, Operators::all));
static_assert(counts_from_zero(Faces::eleven_to_thirteen, Faces::ten, Faces::one));
static_assert(counts_from_zero(Outcome::solved, Outcome::impossible, Outcome::gave_up));
static_assert(counts_from_zero(Level::easy, Level::medium, Level::hard, Level::expert));
static_assert(counts_from_zero(Language::english, Language::chinese));
static_assert(min_cards <= 2 && max_cards >= 10 && max_card >= 1'000'000);
static_assert(max_target >= 1'000'000'000 && max_expression_bytes >= 4096 &&
              max_deal >= 10'000'000);

void read() {
  const Rules rules{
      .target = 22, .whole_steps = true, .operators = Operators::no_division, .faces = Faces::ten};
  expect(read_puzzle("K Q a 1", rules) == Puzzle{.cards = {10, 10, 1, 1}, .rules = rules}, "cards");
  const Result<Puzzle> bad = read_puzzle("1 2 x");
  const Error error{.code = ErrorCode::not_a_card, .span = {.begin = 4, .end = 5}, .detail = "x"};
  expect(bad.error() == error, "an error has a code and a place");
  expect(describe(error) != describe(error, Language::chinese), "two languages");
}

void solve_hands() {
  const Budget budget{.timeout = std::chrono::hours(1),
                      .memory_bytes = 1U << 28U,
                      .threads = 2,
                      .stop = {},
                      .progress = [](double) {}};
  const Solutions one = solve({{3, 3, 8, 8}}).value();
  expect(one.outcome == Outcome::solved && one.expressions == Words{"8/(3-8/3)"}, "one solution");
  expect(solve({{1, 1, 1, 1}})->outcome == Outcome::impossible, "no solution");
  const SolveOptions options{.all = true, .limit = 5, .budget = budget};
  expect(solve({{2, 4, 8, 10}}, options)->expressions.size() == 5, "a limit");
  expect(same_idea("1*2*3*4", "4*3*2/1", Rules{}) == true, "the same idea");
}

void check_answers() {
  const CheckOptions options{.allow_negation = true, .extract = true, .budget = {}};
  const Judgement judgement = check({{1, 2, 3, 4}}, "So:\nAnswer: -1+5*3+4", options).value();
  expect(name(judgement.verdict) == "wrong_cards" && judgement.answer == "-1+5*3+4", "a verdict");
  expect(judgement.value == "18" && !judgement.fault, "a value");
  expect(judgement.unused == Words{"2"} && judgement.extra == Words{"5"}, "the cards at fault");
  expect(!describe(judgement, Rules{}, Language::english).empty(), "a reason");

  const TraceRow row = explain("8/3", Rules{})->at(3);
  expect(name(row.action) == "reduce" && row.token == ";" && row.span == Span{3, 3}, "a trace");
  expect(row.operators == Words{";"} && row.operands == Words{"8/3"}, "both stacks");
}

void rate_and_deal() {
  const Rating rating = rate({{3, 3, 8, 8}}, Budget{}).value();
  expect(rating.solvable && rating.difficulty > 50 && !name(*rating.level).empty(), "a rating");
  const DealOptions options{.count = 2,
                            .seed = 7,
                            .size = 4,
                            .highest = 13,
                            .level = std::nullopt,
                            .impossible_share = 0,
                            .rules = {}};
  expect(deal(options) == std::vector<Puzzle>{{{13, 6, 12, 3}}, {{12, 8, 12, 9}}}, "a seed");
}

}  // namespace

int main() try {
  read();
  solve_hands();
  check_answers();
  rate_and_deal();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
