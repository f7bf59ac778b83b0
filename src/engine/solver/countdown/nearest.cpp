#include "engine/solver/countdown/nearest.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <utility>
#include <vector>

#include "engine/expression/printer.hpp"
#include "engine/puzzle/idea.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/countdown/value_sets.hpp"
#include "engine/solver/formula.hpp"
#include "engine/solver/listing.hpp"
#include "make24/reach.hpp"

namespace make24 {
namespace {

/// Searches a hand's choices of numbers, fewest first, for a value nearer than the best so far.
template <class Word>
class NearestSearch {
 public:
  NearestSearch(const Groups& groups, Watch& watch)
      : groups_(groups),
        watch_(watch),
        sets_(groups.rules().operators),
        largest_built_(groups.size_of(groups.numbers()) / 2 + 1),
        target_(groups.rules().target) {
    sets_.open(groups, watch);
  }

  Expression run() {
    // Try a narrow window first: a wide one is slow, and a long hand usually gets this close.
    constexpr Word near = 4;
    if (groups_.size_of(groups_.numbers()) >= fewest_numbers_for_near_first) {
      search({target_ - std::min(target_, near), target_ + near});
    }
    if (best_.group == 0) search({0, ~Word{0}});
    return natural_form(express(best_));
  }

 private:
  static constexpr std::size_t fewest_numbers_for_near_first = 9;

  /// A value of a group and, unless that is one number, the last step to it.
  struct Made {
    Group group = 0;
    Word value = 0;
    Split split{};
    Word large = 0;
    Word small = 0;
  };
  using Take = std::function<void(const Made&)>;

  void search(Window<Word> window) {
    window_ = window;
    for (const Group choice : groups_.choices()) {
      if (best_.group != 0) narrow_for(choice);
      seek(choice, window_, [this](const Made& made) {
        best_ = made;
        narrow_for(made.group);
      });
      if (done_) return;
    }
  }

  /// Leaves in the window only those values of the group that would beat the best.
  void narrow_for(Group group) {
    const Word distance = difference(best_.value, target_);
    done_ = distance == 0;
    if (done_) return;
    const bool lower_wins_tie =
        best_.value > target_ && groups_.size_of(group) == groups_.size_of(best_.group);
    window_ = {target_ - std::min<Word>(target_, lower_wins_tie ? distance : distance - 1),
               target_ + distance - 1};
  }

  /// Calls `take` with the group's values in the window, which `take` may narrow, until `done_`. A
  /// side with over half the hand has too many values to build, so it is searched recursively.
  void seek(Group group, const Window<Word>& window, const Take& take) {
    const auto offer = [&](const Made& made) {
      if (window.holds(made.value) && !done_) [[unlikely]]
        take(made);
    };
    if (is_single(group)) return offer({group, sets_.of(group).all().front()});
    sets_.any_split(group, max_cards, [&](Split split) {
      if (group == groups_.numbers()) report(split);
      const auto offer_step = [&](Word value, Word large, Word small) {
        offer({group, value, split, large, small});
      };
      if (groups_.size_of(split.large) <= largest_built_) {
        sets_.join(split, window, offer_step);
      } else {
        work_back(split, window, offer_step);
      }
      return done_;
    });
  }

  /// Skips zero times the large side: multiplying the zero by one number at a time finds that too.
  template <class Offer>
  void work_back(Split split, const Window<Word>& window, const Offer& offer) {
    for (const Word y : sets_.of(split.small).all()) {
      undo_steps(window, y, sets_.operators(), [&](Window<Word> wanted, const auto& step) {
        const auto redo = [&](const Made& x) { offer(step(x.value), x.value, y); };
        if (!done_) seek(split.large, wanted, std::cref(redo));
      });
    }
  }

  /// The splits come by the size of their sides, and then in the order of their small sides.
  void report(Split split) {
    const std::size_t sizes = groups_.size_of(groups_.numbers()) / 2;
    const double place = static_cast<double>(split.small) / groups_.target();
    watch_.advance(1 + (place - static_cast<double>(groups_.size_of(split.small))) /
                           static_cast<double>(sizes));
  }

  Expression express(const Made& made) {
    if (groups_.size_of(made.group) == 1) {
      return Expression(groups_.leaves()[std::countr_zero(made.group)]);
    }
    return step_to(to_fraction(made.value), express(trace(made.split.large, made.large)),
                   express(trace(made.split.small, made.small)), groups_.rules())
        .value();
  }

  /// Finds again how a group made one of its values.
  Made trace(Group group, Word wanted) {
    Made found;
    done_ = false;
    seek(group, {wanted, wanted}, [&](const Made& made) {
      found = made;
      done_ = true;
    });
    return found;
  }

  const Groups& groups_;
  Watch& watch_;
  ValueSets<Word> sets_;
  std::size_t largest_built_;
  Word target_;
  Made best_;
  Window<Word> window_{};
  bool done_ = false;
};

Expression search_for_nearest(std::span<const Fraction> numbers, Rules rules, Watch& watch) {
  rules = with_fractions(rules, false);
  const Groups groups(numbers, rules, 0);
  // Bounds the nearest value: subtraction alone always gives one no larger than the highest number.
  const double highest = std::max(2 * static_cast<double>(rules.target),
                                  groups.leaves()[numbers.size() - 1].approximate());
  return with_narrowest_word(
      numbers, highest, [&]<class Word>(Word) { return NearestSearch<Word>(groups, watch).run(); });
}

}  // namespace

std::optional<Expression> find_nearest(std::span<const Fraction> numbers, const Rules& rules,
                                       const Budget& budget) {
  return within(budget, [&](Watch& watch) { return search_for_nearest(numbers, rules, watch); });
}

Result<NearestSolutions> solve_nearest(const Puzzle& puzzle, const SolveOptions& options) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  if (can_make_fractions(puzzle.rules)) {
    return std::unexpected(
        Error{.code = ErrorCode::option_out_of_range, .detail = "nearest (only with whole steps)"});
  }
  NearestSolutions result;
  within(options.budget, [&](Watch& watch) {
    const Expression way = search_for_nearest(to_fractions(puzzle.cards), puzzle.rules, watch);
    const std::int64_t value = way.value().words().value().numerator;
    result.nearest = {value, std::abs(value - puzzle.rules.target), print(way)};
    if (value != puzzle.rules.target) return result.outcome = Outcome::impossible;
    result.expressions = options.all ? list_solutions(puzzle, options.limit, watch)
                                     : std::vector{result.nearest->expression};
    return result.outcome = Outcome::solved;
  });
  return result;
}

}  // namespace make24
