#include "solver/listing.hpp"

#include <algorithm>
#include <optional>

#include "puzzle/rules.hpp"
#include "solver/forms.hpp"

namespace make24 {
namespace {

/// From this many cards on, a full list can run to millions. So the ideas without division that
/// have no multiplication, then one, then two, are listed first, and a limit may spare the rest.
constexpr std::size_t fewest_cards_for_stages = 9;
constexpr std::uint8_t most_products_in_stages = 2;

/// Larger tables save searches through their splits, but cost more to build.
std::size_t largest_table_for(std::size_t cards) { return cards <= 4 ? cards / 2 : cards / 2 + 1; }

/// The search from the target down knows the values of small groups from their tables, and those
/// of large groups from the target's side. So these are the groups whose zeros must be true.
bool has_false_zero(const Groups& groups, Derivations& derivations, std::size_t largest_table) {
  const std::size_t target_side = groups.size_of(groups.numbers()) - largest_table;
  return std::ranges::any_of(groups.up_to(std::max(largest_table, target_side)), [&](Group group) {
    return groups.size_of(group) <= (groups.has_target(group) ? target_side : largest_table) &&
           derivations.has_false_zero(group);
  });
}

/// The forms of the puzzle's solutions, which live as long as this does.
class Search {
 public:
  Search(const Puzzle& puzzle, std::size_t largest_table, Watch& watch, std::uint32_t prime)
      : groups_(to_fractions(puzzle.cards), puzzle.rules, puzzle.cards.size() - largest_table),
        watch_(watch) {
    const std::size_t joined = std::max(puzzle.cards.size() / 2, largest_table - 1);
    for (Modulus modulus(prime);; modulus = modulus.next()) {
      if (!modulus.suits(groups_.leaves())) continue;
      tables_.emplace(groups_, modulus,
                      TableSizes{joined, joined, std::min<std::size_t>(largest_table, 4)}, watch);
      derivations_.emplace(*tables_, largest_table, watch);
      if (!has_false_zero(groups_, *derivations_, largest_table)) return;
    }
  }

  /// Adds the solutions with so many × and ÷, and returns all so far.
  std::pmr::vector<Form> extend(std::uint8_t products) {
    const Modulus& modulus = tables_->modulus();
    const Fraction& target = groups_.leaves().back();
    const Residue residue = modulus.unsigned_form(*modulus.residue(target));
    for (const Shape shape : {Shape::sum, Shape::product}) {
      const Node* root = derivations_->find({groups_.numbers(), residue, shape, products});
      while (root != nullptr && root->value != target) root = root->next;
      if (root != nullptr) roots_.push_back(root);
    }
    if (roots_.empty()) return {};
    return forms_.emplace(groups_, derivations_->size(), watch_).solutions(roots_);
  }

 private:
  Groups groups_;
  Watch& watch_;
  std::optional<Tables> tables_;
  std::optional<Derivations> derivations_;
  std::vector<const Node*> roots_;
  std::optional<Forms> forms_;
};

/// The solutions as text, cheapest first, until there are enough.
class Texts {
 public:
  Texts(const Puzzle& puzzle, std::size_t limit, Watch& watch)
      : cards_(puzzle.cards), limit_(limit != 0 ? limit : SIZE_MAX), watch_(watch) {
    std::ranges::sort(cards_);
  }

  bool is_full() const { return texts_.size() == limit_; }
  std::vector<std::string> take() { return std::move(texts_); }

  /// Adds the forms that cost at least so much. Those of equal cost keep their order.
  void add(std::span<const Form> forms, std::uint32_t least_cost) {
    std::pmr::vector<std::uint64_t> order(&watch_);
    order.reserve(forms.size());
    for (std::size_t at = 0; at < forms.size(); ++at) {
      if (forms[at].cost >= least_cost) order.push_back(std::uint64_t{forms[at].cost} << 32U | at);
    }
    std::ranges::sort(order);
    order.resize(std::min(order.size(), limit_ - texts_.size()));

    // Neighbouring forms share their parts, so writing them in their own order is quicker.
    std::pmr::vector<std::uint32_t> places(forms.size(), unwanted, &watch_);
    std::uint32_t place = texts_.size();
    for (const std::uint64_t key : order) places[static_cast<std::uint32_t>(key)] = place++;
    watch_.charge(order.size() * (sizeof(std::string) + 8 * cards_.size()));
    texts_.resize(place);
    for (std::size_t at = 0; at < forms.size(); ++at) {
      if (places[at] != unwanted) texts_[places[at]] = write(forms[at].formula, cards_);
      if (at % 4096 == 4095) watch_.check();
    }
  }

 private:
  static constexpr std::uint32_t unwanted = UINT32_MAX;

  std::vector<std::int64_t> cards_;
  std::size_t limit_;
  Watch& watch_;
  std::vector<std::string> texts_;
};

}  // namespace

std::vector<std::string> list_solutions(const Puzzle& puzzle, std::size_t limit, Watch& watch,
                                        std::uint32_t prime) {
  const std::size_t cards = puzzle.cards.size();
  Texts texts(puzzle, limit, watch);
  std::uint32_t least_cost = 0;
  if (cards >= fewest_cards_for_stages) {
    Puzzle plain = puzzle;
    plain.rules.operators = std::min(puzzle.rules.operators, Operators::no_division);
    Search search(plain, largest_table_for(cards), watch, prime);
    for (std::uint8_t products = 0; products <= most_products_in_stages; ++products) {
      texts.add(search.extend(products), least_cost);
      least_cost += Cost::multiplication;
      if (texts.is_full()) return texts.take();
    }
  }
  Search search(puzzle, largest_table_for(cards), watch, prime);
  texts.add(search.extend(Question::any_number), least_cost);
  return texts.take();
}

}  // namespace make24
