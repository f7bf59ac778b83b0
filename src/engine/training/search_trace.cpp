#include "engine/training/search_trace.hpp"

#include <deque>
#include <unordered_set>
#include <utility>
#include <vector>

#include "engine/coach/rating/effort.hpp"
#include "engine/positions/deadline.hpp"
#include "engine/positions/way_to_target.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/training/likely_steps.hpp"
#include "engine/training/trace_lines.hpp"

namespace make24 {
namespace {

class Tracer {
 public:
  enum class End : std::uint8_t { nothing_found, won, cut_short };

  Tracer(const Position& hand, const Rules& rules, const TraceOptions& options,
         std::size_t max_lines, const Deadline& deadline)
      : hand_(hand),
        rules_(rules),
        max_lines_(max_lines),
        deadline_(deadline),
        random_(Random(options.seed).next() + PositionHash{}(hand) +
                static_cast<std::uint64_t>(rules.target)),
        lines_(options.language) {}

  End search(TraceSearch kind) {
    if (is_won(hand_, rules_)) return End::won;
    return kind == TraceSearch::breadth_first ? go_wide() : go_deep(hand_);
  }

  /// Goes the easiest way from the first open position that has one. The hand must be solvable.
  Result<void> finish() {
    const Line turn = waiting_.empty() ? Line::go_back : Line::go_on;
    const std::vector<Step> stopped_at = way_;
    for (std::ptrdiff_t steps = std::ssize(way_); steps >= 0; --steps) {
      waiting_.emplace_back(way_.begin(), way_.begin() + steps);
    }
    for (std::vector<Step>& way : waiting_) {
      way_ = std::move(way);
      Position position = reached();
      const auto effort = EffortModel(rules_).effort(position, deadline_.rest());
      if (!effort) return std::unexpected(effort.error());
      if (!*effort) continue;
      if (way_ != stopped_at) lines_.add(turn, position);
      for (const Step& step : (*effort)->easiest) keep(step, position = after(position, step));
      break;
    }
    return {};
  }

  std::string text(End end) && {
    if (end == End::won)
      return std::move(lines_).with_answer(expression_of(hand_, way_, rules_.target));
    lines_.add(end == End::cut_short ? Line::rest_fails : Line::all_tried, hand_);
    return std::move(lines_).with_answer(std::nullopt);
  }

 private:
  using Line = TraceLines::Kind;

  End go_deep(const Position& position) {
    return try_each_step(position, [&](const Position& next) {
      if (const End end = go_deep(next); end != End::nothing_found) return end;
      if (!has_room()) return End::cut_short;
      lines_.add(Line::go_back, position);
      return End::nothing_found;
    });
  }

  End go_wide() {
    const auto put_off = [&](const Position&) {
      waiting_.push_back(way_);
      return End::nothing_found;
    };
    End end = try_each_step(hand_, put_off);
    while (end == End::nothing_found && !waiting_.empty()) {
      if (!has_room(2)) return End::cut_short;
      way_ = std::move(waiting_.front());
      waiting_.pop_front();
      const Position position = reached();
      lines_.add(Line::go_on, position);
      end = try_each_step(position, put_off);
    }
    return end;
  }

  /// A person sees at a glance what two numbers make. More are for `go_on`, unless they were met
  /// before.
  template <class GoOn>
  End try_each_step(const Position& position, const GoOn& go_on) {
    Position next;
    for (const Step& step : likely_steps(position, rules_, random_)) {
      write_after(position, step, next);
      if (next.size() > 2 && !met_.insert(next).second) continue;
      if (!has_room()) return End::cut_short;
      if (is_won(next, rules_)) {
        keep(step, next);
        return End::won;
      }
      if (next.size() > 2) {
        keep(step, next);
        if (const End end = go_on(next); end != End::nothing_found) return end;
        way_.pop_back();
      } else if (const auto last = winning_step(next)) {
        keep(step, next);
        keep(*last, {last->value});
        return End::won;
      } else {
        lines_.add(Line::dead_step, step, next);
      }
    }
    return End::nothing_found;
  }

  std::optional<Step> winning_step(const Position& position) const {
    if (!may_reach(position, rules_.target)) return std::nullopt;
    for (Step& step : steps_from(position, rules_)) {
      if (step.value == rules_.target) return std::move(step);
    }
    return std::nullopt;
  }

  void keep(const Step& step, const Position& next) {
    way_.push_back(step);
    lines_.add(Line::step, step, next);
  }

  Position reached() const {
    Position position = hand_;
    for (const Step& step : way_) position = after(position, step);
    return position;
  }

  /// Whether so many more lines leave room to go back, take every step and answer.
  bool has_room(std::size_t lines = 1) const {
    constexpr std::size_t lines_between_checks = 1024;
    return lines_.count() + lines + hand_.size() + 1 <= max_lines_ &&
           (lines_.count() % lines_between_checks != 0 || !deadline_.has_passed());
  }

  const Position& hand_;
  const Rules& rules_;
  std::size_t max_lines_;
  const Deadline& deadline_;
  Random random_;
  TraceLines lines_;
  std::vector<Step> way_;                  // From the hand to the position that is being tried.
  std::deque<std::vector<Step>> waiting_;  // The ways to the positions that were put off.
  std::unordered_set<Position, PositionHash> met_;
};

std::unexpected<TraceFailure> out_of_time() {
  return std::unexpected(TraceFailure{ErrorCode::gave_up, to_message(Error{ErrorCode::gave_up})});
}

}  // namespace

std::expected<std::string, TraceFailure> search_trace(const Puzzle& puzzle,
                                                      const TraceOptions& options,
                                                      const Budget& budget) {
  using End = Tracer::End;
  const Position hand = position_of(to_fractions(puzzle.cards));
  const Deadline deadline(budget);
  const std::size_t max_lines = options.max_lines.value_or(usual_trace_lines);
  if (max_lines < hand.size()) {
    return std::unexpected(
        TraceFailure{ErrorCode::option_out_of_range,
                     message("A trace for {0} cards needs room for {0} lines.", hand.size())});
  }
  Tracer tracer(hand, puzzle.rules, options, max_lines, deadline);
  const End end =
      options.search == TraceSearch::direct ? End::cut_short : tracer.search(options.search);
  if (end != End::cut_short) return std::move(tracer).text(end);

  const auto solvable = is_in_reach(hand, puzzle.rules, deadline.rest());
  if (!solvable || deadline.has_passed()) return out_of_time();
  if (*solvable) {
    if (!tracer.finish()) return out_of_time();
    return std::move(tracer).text(End::won);
  }

  // There is no direct way to "none": only a whole search shows it.
  Tracer whole(hand, puzzle.rules, options, options.max_lines.value_or(most_trace_lines), deadline);
  const End last = whole.search(options.search);
  if (last == End::cut_short && deadline.has_passed()) return out_of_time();
  if (last == End::nothing_found || options.max_lines) return std::move(whole).text(last);
  return std::unexpected(TraceFailure{
      ErrorCode::option_out_of_range,
      message("The whole search for {} is longer than {} lines. Set a limit on lines, to cut it "
              "short.",
              print_cards(puzzle.cards), most_trace_lines)});
}

}  // namespace make24
