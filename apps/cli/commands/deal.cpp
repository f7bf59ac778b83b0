#include <random>

#include "cli/deal_options.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/progress_line.hpp"
#include "engine/coach/rating/difficulty.hpp"
#include "engine/dealing/dealer.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/training/search_trace.hpp"
#include "files/rows/hand.hpp"
#include "files/writing/csv_line.hpp"

namespace make24::cli {
namespace {

constexpr Option every_option{
    .name = "--every",
    .help = phrase("List all hands in order; --impossible 0 or 1 keeps one kind")};
constexpr Option solutions_option{.name = "--solutions",
                                  .help = phrase("Add the easiest solution")};
constexpr Option trace_option{"--trace", Takes::choice, "direct|dfs|bfs",
                              phrase("Add a search, line by line, to train a model on")};
constexpr Option max_lines_option{
    "--max-lines", Takes::whole,
    "N",           phrase("Cut a search short, so that its trace has N lines at most"),
    min_cards,     most_trace_lines};

std::optional<TraceOptions> read_trace_options(const Invocation& invocation) {
  const auto search = invocation.text(trace_option);
  if (!search) return std::nullopt;
  return TraceOptions{*trace_search_names.find(*search), invocation.whole(seed_option).value_or(0),
                      invocation.whole(max_lines_option), invocation.language};
}

/// Prints hands in large pieces while they come quickly, and at once when the deal slows down.
class HandPrinter {
 public:
  HandPrinter(const Invocation& invocation, const DealOptions& options, const Interrupt& interrupt)
      : format_(invocation.format),
        with_solutions_(invocation.has(solutions_option)),
        tracing_(read_trace_options(invocation)),
        targets_vary_(options.targets.has_value()),
        progress_(invocation),
        budget_(invocation.budget()),
        rater_(options.rules) {
    budget_.stop = interrupt.token();
    budget_.progress = [this](double share) {
      flush();
      progress_.show_search(share);
    };
  }

  const Budget& budget() const { return budget_; }
  /// Why a trace ended the deal, if one did.
  const std::optional<Message>& trace_failure() const { return trace_failure_; }

  Result<void> print(const Puzzle& puzzle) {
    const auto assessment = assess(puzzle);
    if (!assessment) return std::unexpected(assessment.error());
    const auto trace = tracing_ ? search_trace(puzzle, *tracing_, budget_) : std::string();
    if (!trace) {
      trace_failure_ = trace.error().reason;
      return std::unexpected(Error{trace.error().code});
    }
    append(puzzle, *assessment, *trace);
    ++hands_;
    constexpr std::size_t piece_bytes = 16'384;
    if (out_.size() >= piece_bytes) flush();
    return {};
  }

  void finish() {
    flush();
    progress_.clear();
  }

 private:
  /// Computes only what will be printed.
  Result<Assessment> assess(const Puzzle& puzzle) {
    if (format_ == Format::text && !with_solutions_) return Assessment{};
    if (puzzle.rules != rater_.rules()) rater_ = Rater(puzzle.rules);
    if (with_solutions_) return rater_.assess(puzzle.cards, budget_);
    const auto rating = rater_.rate(puzzle.cards, budget_);
    if (!rating) return std::unexpected(rating.error());
    return Assessment{*rating};
  }

  void append(const Puzzle& puzzle, const Assessment& assessment, std::string_view trace) {
    std::vector<std::string> solutions;
    if (assessment.easiest) solutions.push_back(make24::print(*assessment.easiest));
    const Rating& rating = assessment.rating;
    std::optional<std::string_view> level;
    if (rating.level) level = name(*rating.level);
    const std::int64_t target = puzzle.rules.target;

    if (format_ == Format::json) {
      JsonLine line(out_);
      line.add("cards", puzzle.cards).add("target", target);
      line.add("solvable", rating.solvable).add("level", level);
      if (with_solutions_) line.add("solutions", solutions);
      if (tracing_) line.add("trace", trace);
      line.end();
    } else if (format_ == Format::csv) {
      if (hands_ == 0) start_csv();
      CsvLine line(out_);
      line.add(print_cards(puzzle.cards)).add(target).add(rating.solvable).add(level.value_or(""));
      if (with_solutions_) line.add(solutions.empty() ? "none" : solutions.front());
      if (tracing_) line.add_quoted(trace);
      line.end();
    } else {
      out_ += print_hand(puzzle, targets_vary_);
      if (with_solutions_) out_.append("\t").append(solutions.empty() ? "none" : solutions.front());
      out_ += '\n';
      if (tracing_) out_.append(trace).append("\n\n");
    }
  }

  void start_csv() {
    out_ = csv_mark;
    CsvLine line(out_);
    line.add("cards").add("target").add("solvable").add("level");
    if (with_solutions_) line.add("answer");
    if (tracing_) line.add("trace");
    line.end();
  }

  void flush() {
    if (!out_.empty()) progress_.print(out_, hands_);
    out_.clear();
  }

  Format format_;
  bool with_solutions_;
  std::optional<TraceOptions> tracing_;
  std::optional<Message> trace_failure_;
  bool targets_vary_;
  ProgressLine progress_;
  Budget budget_;
  Rater rater_;
  std::string out_;
  std::size_t hands_ = 0;
};

Exit run_deal(const Invocation& invocation) {
  // A list of every hand needs no seed, but its traces may have one.
  const Options unlisted =
      invocation.has(trace_option) ? Options{count_option} : Options{count_option, seed_option};
  if (const Exit clash = refuse_together(invocation, every_option, unlisted); clash != Exit::yes)
    return clash;
  if (invocation.has(max_lines_option) && !invocation.has(trace_option))
    return invocation.misuse(message("--max-lines goes with --trace."));
  std::optional<bool> solvable;
  if (const auto share = invocation.decimal(impossible_option);
      share && invocation.has(every_option)) {
    if (*share > 0 && *share < 1) {
      return invocation.misuse(message("With --every, --impossible takes 0 or 1."));
    }
    solvable = *share == 0;
  }
  std::random_device entropy;
  const auto options =
      read_deal_options(invocation, 1, std::uint64_t{entropy()} << 32U | entropy());
  if (!options) return options.error();
  const auto excluded = read_excluded(invocation);
  if (!excluded) return excluded.error();

  const Interrupt interrupt(invocation);
  HandPrinter printer(invocation, *options, interrupt);
  const auto done = invocation.has(every_option)
                        ? list_each(*options, solvable, *excluded, printer.budget(),
                                    [&](const Puzzle& puzzle) { return printer.print(puzzle); })
                        : deal_puzzles(
                              *options, *excluded, printer.budget(),
                              [&](const DealtHand& hand) { return printer.print(hand.puzzle); },
                              patience_for(printer.budget()));
  printer.finish();
  if (done) return Exit::yes;
  if (interrupt.stopped()) return invocation.fail(Interrupt::notice(), Exit::gave_up);
  return invocation.fail(printer.trace_failure().value_or(done.error().reason),
                         done.error().code == ErrorCode::gave_up ? Exit::gave_up : Exit::bad_input);
}

}  // namespace

Command deal_command() {
  return {.name = "deal",
          .summary = phrase("Deal hands, none twice"),
          .details = phrase("The deck has four of each card. Hands are solvable unless you ask for "
                            "impossible ones. One hand is dealt unless you give a count."),
          .options = dealing_options() +
                     Options{encoding_option, targets_option, large_option, every_option,
                             solutions_option, trace_option, max_lines_option, timeout_option} +
                     rule_options() + Options{csv_option},
          .examples = {{"deal --count 5 --level hard", phrase("Five hard hands")},
                       {"deal --count 1000 --highest 50 --seed 1 --solutions --json",
                        phrase("A puzzle set with answers")},
                       {"deal --count 1000 --seed 1 --trace dfs --json",
                        phrase("Depth-first searches, to fine-tune a model on")},
                       {"deal --countdown --large 2 --count 10", phrase("Ten games of Countdown")},
                       {"deal --red-negative --count 5",
                        phrase("Five hands in which red cards are negative")},
                       {"deal --every --highest 10 --impossible 1",
                        phrase("All impossible hands up to 10")}},
          .run = run_deal};
}

}  // namespace make24::cli
