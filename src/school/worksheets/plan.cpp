#include "school/worksheets/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

#include "engine/dealing/dealer.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"
#include "play/game/sets/set.hpp"
#include "school/worksheets/choosing.hpp"
#include "school/worksheets/wording.hpp"

namespace make24 {
namespace {

/// Larger hands have thousands of solutions, which take too long to count.
constexpr std::size_t most_cards_counted = 7;

std::optional<Message> find_fault_in_own_hands(const std::vector<Puzzle>& hands) {
  if (hands.size() > max_worksheet_hands) {
    return message("A worksheet holds at most {} hands.", max_worksheet_hands);
  }
  for (const Puzzle& hand : hands) {
    if (with_target(hand.rules, hands.front().rules.target) != hands.front().rules) {
      return message("{} has other rules than the first hand, and a sheet states its rules once.",
                     print_cards(hand.cards));
    }
  }
  return std::nullopt;
}

std::optional<Message> find_fault(const WorksheetOptions& options) {
  const DealOptions& deal = options.deal;
  if (options.versions < 1 || options.versions > max_versions) {
    return message("A worksheet has 1 to {} versions.", max_versions);
  }
  if (auto fault = find_fault_in_title(options.title)) return fault;
  const std::size_t on_a_sheet =
      options.own_hands.empty() ? deal.count : options.own_hands.size() / options.versions;
  if (options.prints_names && options.pupils.size() * on_a_sheet > max_named_hands) {
    return message("Sheets with names hold at most {} hands in all.", max_named_hands);
  }
  if (!options.own_hands.empty()) return find_fault_in_own_hands(options.own_hands);
  if (deal.count < 1 || deal.count > max_worksheet_hands) {
    return message("A sheet has 1 to {} hands.", max_worksheet_hands);
  }
  if (deal.count * options.versions > max_worksheet_hands) {
    return message(
        "{0} versions of {1} hands are {2} hands, and a worksheet holds at most {3} in all.",
        options.versions, deal.count, deal.count * options.versions, max_worksheet_hands);
  }
  if (options.strategy && (deal.level || deal.tiles || deal.targets || deal.largest_size)) {
    return message(
        "A sheet for one strategy has cards, one size of hand, one target and no chosen level.");
  }
  return std::nullopt;
}

/// Deals the hands to the versions by difficulty in snake order (A B B A), so that no version
/// always gets the easier one. Impossible hands go in random places, so as not to stand out. Hands
/// of the last round are reused if needed to make all versions equally long.
std::vector<std::vector<ChosenHand>> share_out(std::vector<ChosenHand> hands,
                                               const WorksheetOptions& options) {
  std::ranges::stable_sort(hands, {}, [](const ChosenHand& hand) {
    return std::tuple(!hand.rating.solvable, hand.rating.difficulty, hand.puzzle.cards,
                      hand.puzzle.rules.target);
  });
  for (std::size_t shared = hands.size() - (hands.size() % options.versions);
       hands.size() % options.versions != 0; ++shared) {
    hands.push_back(hands[shared]);
  }
  Random random(options.deal.seed);
  std::vector<std::vector<ChosenHand>> sheets(options.versions);
  for (std::size_t at = 0; at < hands.size(); ++at) {
    const std::size_t turn = at % (2 * sheets.size());
    auto& sheet = sheets[std::min(turn, (2 * sheets.size()) - 1 - turn)];
    const auto place = hands[at].rating.solvable ? sheet.size() : random.below(sheet.size() + 1);
    sheet.insert(sheet.begin() + static_cast<std::ptrdiff_t>(place), std::move(hands[at]));
  }
  return sheets;
}

Result<Exercise> exercise_for(const ChosenHand& hand, Language language, const Budget& budget) {
  Exercise exercise{hand.cards, hand.puzzle, message("No solution").in(language), "", "–", "0"};
  if (!hand.solution) return exercise;
  exercise.answer = fmt::format("{} = {}", print(*hand.solution, Notation::school),
                                print(hand.puzzle.rules.target, Notation::school));
  for (const Step& step : hand.solution->steps()) {
    exercise.working += (exercise.working.empty() ? "" : "; ") + print(step, Notation::school);
  }
  exercise.strategy = strategy_of(*hand.solution);
  exercise.level = to_message(*hand.rating.level).in(language);
  exercise.solutions = "–";
  if (hand.cards.size() > most_cards_counted) return exercise;
  const auto solutions = solve(hand.puzzle, {.all = true, .budget = budget});
  if (solutions->outcome == Outcome::gave_up) return std::unexpected(Error{ErrorCode::gave_up});
  exercise.solutions = std::to_string(solutions->expressions.size());
  return exercise;
}

}  // namespace

std::expected<WorksheetPlan, DealError> plan_worksheet(const WorksheetOptions& options,
                                                       const Budget& budget) {
  if (auto fault = find_fault(options)) {
    return std::unexpected(DealError({ErrorCode::option_out_of_range}, std::move(*fault)));
  }
  if (auto fault = find_fault(options.deal)) return std::unexpected(std::move(*fault));

  // Choosing the hands counts as the first half of the work, and the key as the second.
  const auto report = [&](double share) {
    if (budget.progress) budget.progress(share);
  };
  Budget inner = budget;
  inner.progress = [&](double share) { report(share / 2); };
  WorksheetPlan plan;
  auto hands = choose_hands(options, inner, plan.warnings);
  if (!hands) return std::unexpected(std::move(hands.error()));
  inner.progress = nullptr;

  if (const std::size_t odd = hands->size() % options.versions; odd > 0) {
    plan.warnings.push_back(
        plural("{} hand is on more than one version, so that all are equally long.",
               "{} hands are on more than one version, so that all are equally long.",
               std::min(odd, options.versions - odd)));
  }
  plan.worksheet = worded_worksheet(options, *hands);
  const auto shares = share_out(std::move(*hands), options);
  const auto all = static_cast<double>(shares.size() * shares.front().size());
  double done = 0;
  for (const auto& share : shares) {
    Sheet sheet{version_name(plan.worksheet.sheets.size(), options.versions).in(options.language)};
    for (const ChosenHand& hand : share) {
      auto exercise = exercise_for(hand, options.language, inner);
      if (!exercise) return std::unexpected(std::move(exercise.error()));
      sheet.exercises.push_back(std::move(*exercise));
      report((1 + (++done / all)) / 2);
    }
    plan.worksheet.sheets.push_back(std::move(sheet));
  }
  return plan;
}

}  // namespace make24
