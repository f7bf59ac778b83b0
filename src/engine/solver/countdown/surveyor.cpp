#include "engine/solver/countdown/surveyor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/countdown/nearest.hpp"
#include "engine/solver/countdown/value_sets.hpp"
#include "engine/solver/search.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t most_bytes_kept = std::uint64_t{64} << 20U;

/// The sets of up to this many numbers are quick to build.
constexpr std::size_t largest_quick_set = 7;
/// Break-even points: asking the solver for this many targets takes about as long as listing all
/// whole values of nine or ten numbers, or all fractions of any hand.
constexpr std::size_t targets_worth_whole_values = 30;
constexpr std::size_t targets_worth_fractions = 1000;

/// Which targets of a range one hand has reached so far.
class Survey {
 public:
  Survey(const Puzzle& puzzle, std::int64_t from, std::int64_t to, Watch& watch)
      : numbers_(to_fractions(puzzle.cards)),
        groups_(numbers_, with_target(puzzle.rules, from), 0),
        watch_(watch),
        from_(from),
        count_(to - from + 1),
        reached_(count_ + 1) {}

  std::span<const Fraction> numbers() const { return numbers_; }
  std::size_t count_missing() const { return std::count(reached_.begin(), reached_.end() - 1, 0); }

  /// Marks the values whose last step joins at most `largest` numbers to the others.
  template <class Value>
  void go_through(ValueSets<Value>& sets, std::size_t largest) {
    sets.open(groups_, watch_);
    const auto mark = [marks = reached_.data(), from = from_, count = count_](const Value& value,
                                                                              const auto&...) {
      marks[place_of(value, from, count)] = 1;
    };
    for (const Group choice : groups_.choices()) {
      if (is_complete()) return;
      // The sets of fewer numbers are needed anyway, for the splits of more.
      if (groups_.size_of(choice) <= std::min(largest, numbers_.size() - 1)) {
        for (const Value& value : sets.of(choice).around(window<Value>())) mark(value);
      } else {
        sets.any_split(choice, largest, [&](Split split) {
          sets.join(split, window<Value>(), mark);
          return is_complete();
        });
      }
    }
  }

  void solve_missing() {
    Rules rules = groups_.rules();
    const auto targets = static_cast<double>(count_missing());
    std::size_t done = 0;
    for (std::size_t at = 0; at < count_; ++at) {
      if (reached_[at] != 0) continue;
      watch_.begin_part(static_cast<double>(done++) / targets, 1 / targets);
      watch_.check();
      rules.target = from_ + static_cast<std::int64_t>(at);
      reached_[at] = search_for_solution(numbers_, rules, watch_) ? 1 : 0;
    }
  }

  Reach result() const {
    Reach found;
    const std::uint8_t* const first = reached_.data();
    const auto next_missing = [&](std::size_t at) {
      return static_cast<const std::uint8_t*>(std::memchr(first + at, 0, count_ - at));
    };
    for (const auto* mark = next_missing(0); mark != nullptr;
         mark = next_missing(mark - first + 1)) {
      found.missing.push_back(from_ + (mark - first));
    }
    found.reachable = static_cast<std::int64_t>(count_ - found.missing.size());
    return found;
  }

 private:
  /// All values outside the range map to one extra slot at the end, which avoids a branch.
  template <class Word>
  static std::size_t place_of(Word value, std::int64_t from, std::size_t count) {
    return std::min<Word>(value - static_cast<Word>(from), count);
  }
  static std::size_t place_of(const Fraction& value, std::int64_t from, std::size_t count) {
    const auto words = value.words();
    if (!words || words->denominator != 1) return count;
    return place_of(static_cast<std::uint64_t>(words->numerator), from, count);
  }

  /// Also narrows the window. Low targets are reached first, and most values are low.
  bool is_complete() {
    while (open_begin_ < open_end_ && reached_[open_begin_] != 0) ++open_begin_;
    while (open_begin_ < open_end_ && reached_[open_end_ - 1] != 0) --open_end_;
    return open_begin_ == open_end_;
  }

  template <class Value>
  Window<Value> window() const {
    return {static_cast<Value>(from_ + open_begin_), static_cast<Value>(from_ + open_end_ - 1)};
  }

  std::vector<Fraction> numbers_;
  Groups groups_;
  Watch& watch_;
  std::int64_t from_;
  std::size_t count_;
  std::vector<std::uint8_t> reached_;
  // All targets outside these places are reached.
  std::int64_t open_begin_ = 0;
  std::int64_t open_end_ = static_cast<std::int64_t>(count_);
};

std::optional<Error> find_fault_in_range(std::int64_t from, std::int64_t to) {
  for (const std::int64_t end : {from, to}) {
    if (end < -max_target || end > max_target) {
      return Error{.code = ErrorCode::target_out_of_range, .detail = std::to_string(end)};
    }
  }
  const std::int64_t farthest = std::min(from + max_reach_targets - 1, max_target);
  if (from <= to && to <= farthest) return std::nullopt;
  return Error{.code = ErrorCode::option_out_of_range,
               .detail = fmt::format("to {}…{}", from, farthest)};
}

/// The targets that a signed hand reaches, given the magnitudes that it cannot make.
Reach with_signs(const Puzzle& puzzle, std::int64_t from, std::int64_t to, const Reach& magnitudes,
                 Watch& watch) {
  const std::vector<Fraction> numbers = to_fractions(puzzle.cards);
  const bool has_negative_card = std::ranges::min(puzzle.cards) < 0;
  Reach found;
  for (Rules rules = with_target(puzzle.rules, from); rules.target <= to; ++rules.target) {
    const auto can_have_sign = [&] {
      watch.check();
      return (!has_negative_card && rules.target >= 0) ||
             search_for_solution(numbers, rules, watch);
    };
    if (!std::ranges::binary_search(magnitudes.missing, std::abs(rules.target)) &&
        can_have_sign()) {
      ++found.reachable;
    } else {
      found.missing.push_back(rules.target);
    }
  }
  return found;
}

using AllSets = std::tuple<ValueSets<std::uint32_t>, ValueSets<std::uint64_t>,
                           ValueSets<DoubleWord>, ValueSets<Fraction>>;

/// No card or target is negative.
Reach survey_with(AllSets& sets, const Puzzle& puzzle, std::int64_t from, std::int64_t to,
                  Watch& watch) {
  Survey survey(puzzle, from, to, watch);
  const auto go_through_whole_values = [&](std::size_t largest) {
    with_narrowest_word(survey.numbers(), static_cast<double>(to), [&]<class Word>(Word) {
      survey.go_through(std::get<ValueSets<Word>>(sets), largest);
    });
    return largest + 1 >= puzzle.cards.size();
  };
  const bool saw_all_whole =
      go_through_whole_values(largest_quick_set) ||
      (survey.count_missing() > targets_worth_whole_values && go_through_whole_values(max_cards));
  if (saw_all_whole && !can_make_fractions(puzzle.rules)) return survey.result();

  if (survey.count_missing() > targets_worth_fractions) {
    survey.go_through(std::get<ValueSets<Fraction>>(sets), max_cards);
  } else {
    survey.solve_missing();
  }
  return survey.result();
}

}  // namespace

/// The sets of each kind of value, for one choice of operators.
struct Surveyor::Kept {
  Operators operators;
  AllSets sets{operators, operators, operators, operators};

  std::uint64_t bytes() const {
    return std::apply([](const auto&... each) { return (each.bytes() + ...); }, sets);
  }
};

Surveyor::Surveyor() = default;
Surveyor::~Surveyor() = default;

Result<Reach> Surveyor::reach(const Puzzle& puzzle, std::int64_t from, std::int64_t to,
                              const Budget& budget) {
  if (auto fault = find_fault_in_range(from, to)) return std::unexpected(std::move(*fault));
  if (auto fault = find_fault({puzzle.cards, with_target(puzzle.rules, from)}))
    return std::unexpected(std::move(*fault));

  auto found = within(budget, [&](Watch& watch) {
    if (!kept_ || kept_->operators != puzzle.rules.operators) {
      kept_ = std::make_unique<Kept>(puzzle.rules.operators);
    }
    if (from >= 0 && std::ranges::min(puzzle.cards) >= 0)
      return survey_with(kept_->sets, puzzle, from, to, watch);
    const Puzzle magnitudes{magnitudes_of(puzzle.cards), puzzle.rules};
    const Reach reached =
        survey_with(kept_->sets, magnitudes, std::max({from, -to, std::int64_t{0}}),
                    std::max(-from, to), watch);
    return with_signs(puzzle, from, to, reached, watch);
  });
  if (!found || kept_->bytes() > std::min<std::uint64_t>(most_bytes_kept, budget.memory_bytes))
    kept_.reset();
  if (!found) return std::unexpected(Error{ErrorCode::gave_up});
  return std::move(*found);
}

Result<Reach> reach(const Puzzle& puzzle, std::int64_t from, std::int64_t to,
                    const Budget& budget) {
  return Surveyor().reach(puzzle, from, to, budget);
}

}  // namespace make24
