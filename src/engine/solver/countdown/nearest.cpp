#include "engine/solver/countdown/nearest.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/expression/printer.hpp"
#include "engine/puzzle/idea.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solver/countdown/value_sets.hpp"
#include "engine/solver/formula.hpp"
#include "engine/solver/listing.hpp"
#include "engine/solver/search.hpp"
#include "make24/reach.hpp"

namespace make24 {
namespace {

/// Searches a hand's choices of numbers, fewest first, for a magnitude nearer than the best so far.
template <class Word>
class NearestSearch {
 public:
  NearestSearch(const Groups& groups, Watch& watch)
      : groups_(groups),
        watch_(watch),
        sets_(groups.rules().operators),
        largest_built_(groups.size_of(groups.numbers()) / 2 + 1) {
    sets_.open(groups, watch);
  }

  /// The nearest value on one side of zero, of a magnitude up to `highest`, if there is one.
  std::optional<Expression> run(bool below_zero, std::int64_t highest) {
    const std::int64_t target = groups_.rules().target;
    below_zero_ = below_zero;
    target_ = below_zero == (target < 0) ? std::abs(target) : 0;
    refused_.clear();
    while (find_best(highest)) {
      if (!groups_.is_signed()) return natural_form(express(best_));
      if (auto way = with_sign(best_)) return way;
      refused_.emplace(best_.group, best_.value);
    }
    return std::nullopt;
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

  bool find_best(Word highest) {
    best_ = {};
    done_ = false;
    // Try a narrow window first: a wide one is slow, and a long hand usually gets this close.
    constexpr Word near = 4;
    if (groups_.size_of(groups_.numbers()) >= fewest_numbers_for_near_first) {
      search({target_ - std::min(target_, near), target_ + near});
    }
    if (best_.group == 0) search({0, highest});
    return best_.group != 0;
  }

  /// Only the solver can tell whether the numbers make this magnitude with the sign that is wanted.
  std::optional<Expression> with_sign(const Made& made) {
    Rules rules = with_spare_cards(groups_.rules(), false);
    rules.target = static_cast<std::int64_t>(made.value) * (below_zero_ ? -1 : 1);
    std::vector<Fraction> numbers;
    groups_.copy_leaves(made.group, numbers);
    return search_for_solution(numbers, rules, watch_);
  }

  void search(Window<Word> window) {
    window_ = window;
    for (const Group choice : groups_.choices()) {
      if (best_.group != 0) narrow_for(choice);
      seek(choice, window_, [this](const Made& made) {
        if (refused_.contains({made.group, made.value})) return;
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
    const bool may_tie = below_zero_ == (best_.value < target_) &&
                         groups_.size_of(group) == groups_.size_of(best_.group);
    const auto reach = [&](bool wins_tie) { return may_tie && wins_tie ? distance : distance - 1; };
    window_ = {target_ - std::min<Word>(target_, reach(!below_zero_)),
               target_ + reach(below_zero_)};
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
  bool below_zero_ = false;
  Word target_ = 0;
  std::set<std::pair<Group, Word>> refused_;  // Magnitudes that cannot have the sign.
  Made best_;
  Window<Word> window_{};
  bool done_ = false;
};

Expression search_for_nearest(std::span<const std::int64_t> cards, Rules rules, Watch& watch) {
  rules = with_fractions(rules, false);
  const Groups groups(to_fractions(cards), rules, 0);
  // Subtraction alone gives a magnitude up to that of the largest card, which bounds the nearest.
  const std::int64_t target = std::abs(rules.target);
  const std::int64_t highest = 2 * target + groups.leaves()[cards.size() - 1].words()->numerator;
  const auto rank = [&](const Expression& way) {
    return std::tuple(magnitude(way.value() - rules.target), way.numbers().size(), way.value());
  };
  const auto search_both_sides = [&]<class Word>(Word) {
    NearestSearch<Word> search(groups, watch);
    const auto way = search.run(rules.target < 0, highest);
    if (!groups.is_signed() || (way && std::get<0>(rank(*way)) < target)) return way.value();
    const auto other = search.run(rules.target >= 0, highest);
    return way && other ? std::ranges::min(*way, *other, {}, rank) : way ? *way : other.value();
  };
  return with_narrowest_word(groups.leaves().first(cards.size()), static_cast<double>(highest),
                             search_both_sides);
}

}  // namespace

std::optional<Expression> find_nearest(const Puzzle& puzzle, const Budget& budget) {
  return within(
      budget, [&](Watch& watch) { return search_for_nearest(puzzle.cards, puzzle.rules, watch); });
}

Result<NearestSolutions> solve_nearest(const Puzzle& puzzle, const SolveOptions& options) {
  if (auto fault = find_fault(puzzle)) return std::unexpected(std::move(*fault));
  if (can_make_fractions(puzzle.rules)) {
    return std::unexpected(
        Error{.code = ErrorCode::option_out_of_range, .detail = "nearest (only with whole steps)"});
  }
  NearestSolutions result;
  within(options.budget, [&](Watch& watch) {
    const Expression way = search_for_nearest(puzzle.cards, puzzle.rules, watch);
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
