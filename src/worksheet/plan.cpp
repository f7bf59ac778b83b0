#include "worksheet/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include "coach/dealer.hpp"
#include "coach/difficulty.hpp"
#include "expression/printer.hpp"
#include "puzzle/rules.hpp"
#include "worksheet/wording.hpp"

namespace make24 {
namespace {

/// Larger hands have thousands of solutions, which take too long to count.
constexpr std::size_t most_cards_counted = 7;

struct Hand {
  std::vector<Card> cards;
  Puzzle puzzle;
  Assessment assessment;
};

std::optional<Error> find_fault(const WorksheetOptions& options) {
  const auto out_of_range = [](std::string_view option, std::size_t highest) {
    return Error{.code = ErrorCode::option_out_of_range,
                 .detail = fmt::format("{} 1…{}", option, highest)};
  };
  if (options.versions < 1 || options.versions > max_versions) {
    return out_of_range("versions", max_versions);
  }
  if (options.title.size() > max_title_bytes) return out_of_range("title (bytes)", max_title_bytes);
  if (options.own_hands.size() > max_worksheet_hands) {
    return out_of_range("hands", max_worksheet_hands);
  }
  const std::size_t most = max_worksheet_hands / options.versions;
  if (options.own_hands.empty() && (options.deal.count < 1 || options.deal.count > most)) {
    return out_of_range("count", most);
  }
  return make24::find_fault(options.deal);
}

/// Each version gets the same number of impossible hands, and at least one if any were asked for.
Result<std::vector<Hand>> dealt_hands(const WorksheetOptions& options, const Budget& budget) {
  const std::size_t count = options.deal.count;
  const double share = options.deal.impossible_share;
  const auto impossible =
      std::max<std::size_t>(std::llround(share * static_cast<double>(count)), share > 0 ? 1 : 0);
  std::vector<Hand> hands;
  for (const bool solvable : {true, false}) {
    DealOptions batch = options.deal;
    batch.count = (solvable ? count - impossible : impossible) * options.versions;
    batch.impossible_share = solvable ? 0 : 1;
    const auto dealt = deal_each(batch, options.excluded, budget, [&](std::span<const Card> cards) {
      hands.push_back({{cards.begin(), cards.end()}, puzzle_of(cards, batch.rules)});
      return Result<void>();
    });
    if (!dealt) return std::unexpected(dealt.error());
  }
  return hands;
}

Result<std::vector<Hand>> own_hands(const WorksheetOptions& options,
                                    std::vector<Message>& warnings) {
  std::vector<Hand> hands;
  std::set<std::pair<std::vector<std::int64_t>, std::int64_t>> seen;
  for (const Puzzle& puzzle : options.own_hands) {
    auto sorted = puzzle.cards;
    std::ranges::sort(sorted);
    if (seen.emplace(std::move(sorted), puzzle.rules.target).second) {
      hands.push_back({with_suits(puzzle.cards), puzzle});
    } else {
      warnings.push_back(message("{} is there more than once, and is printed once.",
                                 "{} 重复出现，只印一次。", print_cards(puzzle.cards)));
    }
  }
  if (hands.size() >= options.versions) return hands;
  return std::unexpected(
      Error{.code = ErrorCode::too_few_hands, .detail = std::to_string(hands.size())});
}

/// Hands go out in order of difficulty, to and fro, so that no version always gets the easier one.
/// Impossible hands go anywhere, so that their place gives nothing away.
std::vector<std::vector<Hand>> share_out(std::vector<Hand> hands, const WorksheetOptions& options) {
  std::ranges::sort(hands, {}, [](const Hand& hand) {
    const Rating& rating = hand.assessment.rating;
    return std::tuple(!rating.solvable, rating.difficulty, hand.puzzle.cards,
                      hand.puzzle.rules.target);
  });
  Random random(options.deal.seed);
  std::vector<std::vector<Hand>> sheets(options.versions);
  for (std::size_t at = 0; at < hands.size(); ++at) {
    const std::size_t turn = at % (2 * sheets.size());
    auto& sheet = sheets[std::min(turn, 2 * sheets.size() - 1 - turn)];
    const std::size_t place =
        hands[at].assessment.rating.solvable ? sheet.size() : random.below(sheet.size() + 1);
    sheet.insert(sheet.begin() + static_cast<std::ptrdiff_t>(place), std::move(hands[at]));
  }
  return sheets;
}

Result<Exercise> exercise_for(const Hand& hand, Language language, const Budget& budget) {
  Exercise exercise{hand.cards, hand.puzzle.rules.target, no_solution().in(language), "–", "0"};
  const Assessment& assessment = hand.assessment;
  if (!assessment.easiest) return exercise;
  exercise.answer =
      fmt::format("{} = {}", print(*assessment.easiest, Notation::school), exercise.target);
  exercise.level = to_message(*assessment.rating.level).in(language);
  exercise.solutions = "–";
  if (hand.cards.size() > most_cards_counted) return exercise;
  const auto solutions = solve(hand.puzzle, {.all = true, .budget = budget});
  if (solutions->outcome == Outcome::gave_up) return std::unexpected(Error{ErrorCode::gave_up});
  exercise.solutions = std::to_string(solutions->expressions.size());
  return exercise;
}

}  // namespace

Result<Plan> plan_worksheet(const WorksheetOptions& options, const Budget& budget) {
  if (auto fault = find_fault(options)) return std::unexpected(std::move(*fault));
  Plan plan;
  const bool is_dealt = options.own_hands.empty();
  auto hands = is_dealt ? dealt_hands(options, budget) : own_hands(options, plan.warnings);
  if (!hands) return std::unexpected(std::move(hands.error()));

  // An own hand comes as values, so a 12 in it must show as a queen that counts 12.
  Scope scope{.rules = hands->front().puzzle.rules};
  if (!is_dealt) scope.rules.faces = Faces::eleven_to_thirteen;
  for (Hand& hand : *hands) {
    auto assessment = assess(hand.puzzle, budget);
    if (!assessment) return std::unexpected(std::move(assessment.error()));
    hand.assessment = std::move(*assessment);
    scope.include(hand.cards, hand.puzzle.rules.target, hand.assessment.rating.solvable);
    if (!is_dealt && !hand.assessment.rating.solvable) {
      plan.warnings.push_back(message("{} can't make {}. The sheet says that some hands may not.",
                                      "{} 算不出 {}。卷面上会注明有的题可能无解。",
                                      print_cards(hand.puzzle.cards), hand.puzzle.rules.target));
    }
  }

  const Language language = options.language;
  plan.worksheet = {language,
                    options.paper,
                    scope.rules.faces,
                    title(options.title, scope).in(language),
                    instructions(scope).in(language),
                    is_dealt ? footer(options.deal.seed).in(language) : "make24"};
  for (const auto& share : share_out(std::move(*hands), options)) {
    Sheet sheet{version_name(plan.worksheet.sheets.size(), options.versions).in(language)};
    for (const Hand& hand : share) {
      auto exercise = exercise_for(hand, language, budget);
      if (!exercise) return std::unexpected(std::move(exercise.error()));
      sheet.exercises.push_back(std::move(*exercise));
    }
    plan.worksheet.sheets.push_back(std::move(sheet));
  }
  return plan;
}

}  // namespace make24
