#include <array>
#include <random>

#include "cli/deal_options.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "coach/dealer.hpp"
#include "coach/difficulty.hpp"
#include "expression/printer.hpp"
#include "puzzle/rules.hpp"
#include "tables/csv_line.hpp"

namespace make24::cli {
namespace {

constexpr Option every_option{
    .name = "--every",
    .help = {"List all hands in order; --impossible 0 or 1 keeps one kind",
             "按顺序列出所有的牌；--impossible 0 或 1 只留下其中一类"}};
constexpr Option solutions_option{.name = "--solutions",
                                  .help = {"Add the easiest solution", "附上最容易的解法"}};

class HandPrinter {
 public:
  explicit HandPrinter(const Invocation& invocation)
      : format_(invocation.format),
        with_solutions_(invocation.has(solutions_option)),
        rules_(invocation.rules()),
        budget_(invocation.budget()),
        rater_(rules_) {}

  Result<void> print(std::span<const std::int64_t> cards) {
    const auto assessment = assess(cards);
    if (!assessment) return std::unexpected(assessment.error());
    std::vector<std::string> solutions;
    if (assessment->easiest) solutions.push_back(make24::print(*assessment->easiest));
    const Rating& rating = assessment->rating;
    std::optional<std::string_view> level;
    if (rating.level) level = name(*rating.level);

    out_.clear();
    if (format_ == Format::json) {
      JsonLine line(out_);
      line.add("cards", cards).add("target", rules_.target);
      line.add("solvable", rating.solvable).add("level", level);
      if (with_solutions_) line.add("solutions", solutions);
      line.end();
    } else if (format_ == Format::csv) {
      start_csv();
      CsvLine line(out_);
      line.add(print_cards(cards)).add(rules_.target).add(rating.solvable).add(level.value_or(""));
      if (with_solutions_) line.add(solutions.empty() ? "none" : solutions.front());
      line.end();
    } else {
      out_ = print_cards(cards);
      if (rules_.target != Rules{}.target) out_.append(" = ").append(std::to_string(rules_.target));
      if (with_solutions_) out_.append("\t").append(solutions.empty() ? "none" : solutions.front());
      out_ += '\n';
    }
    write_output(out_);
    return {};
  }

 private:
  /// Only as much as gets printed.
  Result<Assessment> assess(std::span<const std::int64_t> cards) {
    if (with_solutions_) return rater_.assess(cards, budget_);
    if (format_ == Format::text) return Assessment{};
    const auto rating = rater_.rate(cards, budget_);
    if (!rating) return std::unexpected(rating.error());
    return Assessment{*rating};
  }

  void start_csv() {
    if (std::exchange(started_, true)) return;
    out_ = with_solutions_ ? csv_header({"cards", "target", "solvable", "level", "answer"})
                           : csv_header({"cards", "target", "solvable", "level"});
  }

  Format format_;
  bool with_solutions_;
  Rules rules_;
  Budget budget_;
  Rater rater_;
  std::string out_;
  bool started_ = false;
};

Exit run(const Invocation& invocation) {
  const Exit clash =
      refuse_together(invocation, every_option, std::array{count_option, seed_option});
  if (clash != Exit::yes) return clash;
  std::random_device entropy;
  const DealOptions options =
      read_deal_options(invocation, {.seed = std::uint64_t{entropy()} << 32U | entropy()});
  const auto excluded = read_excluded(invocation);
  if (!excluded) return excluded.error();

  HandPrinter printer(invocation);
  Result<void> done;
  if (invocation.has(every_option)) {
    std::optional<bool> solvable;
    if (const auto share = invocation.decimal(impossible_option)) {
      if (*share > 0 && *share < 1) {
        return invocation.misuse(message("With --every, --impossible takes 0 or 1.",
                                         "和 --every 一起用时，--impossible 只能是 0 或 1。"));
      }
      solvable = *share == 0;
    }
    done = list_each(options, solvable, *excluded, invocation.budget(),
                     [&](std::span<const std::int64_t> cards) { return printer.print(cards); });
  } else {
    done = deal_each(options, *excluded, invocation.budget(), [&](std::span<const Card> cards) {
      return printer.print(puzzle_of(cards, options.rules).cards);
    });
  }
  return done ? Exit::yes : invocation.fail(done.error());
}

}  // namespace

Command deal_command() {
  return {.name = "deal",
          .summary = {"Deal hands, none twice", "发牌，每手都不重复"},
          .details = {"The deck has four of each card. Hands are solvable unless you ask for "
                      "impossible ones. One hand is dealt unless you give a count.",
                      "每种点数有四张牌。除非特别要求，发出的牌都有解。不指定手数时只发一手。"},
          .options = dealing_options() + Options{every_option, solutions_option, timeout_option} +
                     rule_options() + Options{csv_option},
          .examples = {{"deal --count 5 --level hard", {"Five hard hands", "发五手难题"}},
                       {"deal --count 1000 --highest 50 --seed 1 --solutions --json",
                        {"A puzzle set with answers", "生成带答案的题集"}},
                       {"deal --every --highest 10 --impossible 1",
                        {"All impossible hands up to 10", "列出 10 以内所有无解的牌"}}},
          .run = run};
}

}  // namespace make24::cli
