#include "engine/solver/listing.hpp"

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cstdlib>
#include <optional>
#include <utility>

#include "engine/puzzle/rules.hpp"
#include "engine/solver/derivations.hpp"
#include "engine/solver/forms.hpp"
#include "engine/solver/parallel.hpp"
#include "engine/solver/scribe.hpp"

namespace make24 {
namespace {

/// From this many cards on, a full list can run to millions. So ideas without division are listed
/// first, in stages of 0, 1 and 2 multiplications, in the hope that they already fill the limit.
constexpr std::size_t fewest_cards_for_stages = 9;
constexpr std::uint8_t most_products_in_stages = 2;

/// Each thread takes memory in large blocks, of which it may leave much unused.
unsigned threads_for(const Puzzle& puzzle, const Budget& budget) {
  constexpr std::size_t bytes_for_each = std::size_t{64} << 20U;
  if (puzzle.cards.size() < fewest_cards_for_threads) return 1;
  return std::clamp<std::size_t>(budget.memory_bytes / bytes_for_each, 1,
                                 thread_count(budget.threads));
}

/// Checks the groups whose residues a listing relies on: the small ones, which have filters, and
/// those with the target, through which it reaches the large ones.
bool has_false_zero(const Groups& hand, Modulus modulus, Watch& watch) {
  if (Chains::is_faithful(hand, modulus)) return false;
  const std::size_t cards = hand.size_of(hand.numbers());
  const std::size_t filtered = LastSteps::largest_filtered(cards);
  const std::size_t target_side = cards - filtered;
  const Groups groups = hand.without_signs(target_side);
  ValueTables tables(groups, modulus, {cards / 2, cards / 2}, watch);
  Derivations derivations(tables, filtered, watch);
  return std::ranges::any_of(groups.up_to(std::max(filtered, target_side)), [&](Group group) {
    return groups.size_of(group) <= (groups.has_target(group) ? target_side : filtered) &&
           derivations.has_false_zero(group);
  });
}

Modulus sound_modulus(const Groups& groups, std::uint32_t prime, Watch& watch) {
  Modulus modulus(prime);
  while (!modulus.suits(groups.leaves()) || has_false_zero(groups, modulus, watch)) {
    modulus = modulus.next();
  }
  return modulus;
}

/// Finds a puzzle's solutions in one stage or several, and writes them out, cheapest first.
class Listing {
 public:
  Listing(const Puzzle& puzzle, std::uint32_t prime, Watch& watch)
      : groups_(to_fractions(puzzle.cards), puzzle.rules, 0),
        watch_(watch),
        threads_(threads_for(puzzle, watch.budget())),
        chains_(groups_, sound_modulus(groups_, prime, watch), watch) {}

  /// Adds the solutions with this many cards, and this many × and ÷.
  void extend(std::size_t cards, std::uint8_t products = Chains::any_number) {
    for (const Group group : groups_.of_size(cards)) {
      for (const Shape shape : {Shape::sum, Shape::product}) {
        if (const auto* root = chains_.find_target(group, shape, products)) roots_.push_back(root);
      }
    }
  }

  /// Appends the solutions so far that cost at least `least_cost`, until there are `limit` texts.
  void write(std::uint32_t least_cost, std::size_t limit, std::vector<std::string>& texts) {
    if (roots_.empty()) return;
    const Forms all(groups_, chains_, roots_, threads_, watch_);
    std::pmr::vector<Form> forms(all.solutions().begin(), all.solutions().end(), &watch_);
    std::erase_if(forms, [&](const Form& form) { return form.cost < least_cost; });

    const std::size_t start = texts.size();
    const std::size_t count = std::min(forms.size(), limit - start);
    const auto end = forms.begin() + static_cast<std::ptrdiff_t>(count);
    std::nth_element(forms.begin(), end, forms.end());
    boost::sort::pdqsort_branchless(forms.begin(), end);
    watch_.charge(std::uint64_t{count} *
                  (sizeof(std::string) + 8 * groups_.size_of(groups_.numbers())));
    texts.resize(start + count);
    const Scribe scribe(groups_);
    share_out(count, threads_, [&](std::size_t, Share share) {
      for (std::size_t at = share.begin; at < share.end; ++at) {
        if (at % 4096 == 4095) watch_.check();
        texts[start + at] = scribe.write(forms[at].wording);
      }
    });
  }

 private:
  Groups groups_;
  Watch& watch_;
  unsigned threads_;
  Chains chains_;
  std::vector<const ChainNode*> roots_;
};

}  // namespace

std::vector<std::string> list_solutions(const Puzzle& puzzle, std::size_t limit, Watch& watch,
                                        std::optional<std::uint32_t> first_prime) {
  const std::int64_t target = std::abs(puzzle.rules.target);
  const std::uint32_t prime =
      first_prime.value_or(looks_simple(target, listing_prime) ? prime_for(target) : listing_prime);
  if (limit == 0) limit = SIZE_MAX;
  const std::size_t cards = puzzle.cards.size();
  std::vector<std::string> texts;
  std::uint32_t least_cost = 0;

  if (!may_leave_cards(puzzle.rules) && cards >= fewest_cards_for_stages) {
    Puzzle plain = puzzle;
    plain.rules.operators = std::min(puzzle.rules.operators, Operators::no_division);
    Listing listing(plain, prime, watch);
    for (std::uint8_t products = 0; products <= most_products_in_stages; ++products) {
      listing.extend(cards, products);
      listing.write(least_cost, limit, texts);
      least_cost += Cost::multiplication;
      if (texts.size() == limit) return texts;
    }
  }

  // With spare cards, each number of cards is a stage.
  Listing listing(puzzle, prime, watch);
  for (std::size_t used = may_leave_cards(puzzle.rules) ? 1 : cards; used <= cards; ++used) {
    listing.extend(used);
    if (limit == SIZE_MAX && used < cards) continue;
    listing.write(least_cost, limit, texts);
    least_cost = (used + 1) * Cost::card;
    if (texts.size() == limit) break;
  }
  return texts;
}

}  // namespace make24
