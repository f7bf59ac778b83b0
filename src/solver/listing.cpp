#include "solver/listing.hpp"

#include <algorithm>

#include "puzzle/rules.hpp"
#include "solver/forms.hpp"

namespace make24 {
namespace {

/// Larger tables save searches through their splits, but cost more to build.
std::size_t largest_table_for(std::size_t cards) {
  return std::max<std::size_t>(1, std::min<std::size_t>(5, cards / 2 + 1 - (cards <= 4 ? 1 : 0)));
}

/// The search from the target down knows the values of small groups from their tables, and those
/// of large groups from the target's side.
bool has_false_zero(const Groups& groups, Derivations& derivations, std::size_t largest_table) {
  const std::size_t target_side = groups.size_of(groups.numbers()) - largest_table;
  return std::ranges::any_of(groups.up_to(std::max(largest_table, target_side)), [&](Group group) {
    return groups.size_of(group) <= (groups.has_target(group) ? target_side : largest_table) &&
           derivations.has_false_zero(group);
  });
}

/// By cost, and then by text.
std::vector<std::string> write_in_order(std::span<Form> forms, std::span<const std::int64_t> cards,
                                        std::size_t limit, Watch& watch) {
  std::ranges::sort(forms, {}, &Form::cost);
  std::vector<std::string> texts;
  texts.reserve(forms.size());
  for (auto form = forms.begin(); form != forms.end() && (limit == 0 || texts.size() < limit);) {
    const auto first = texts.end() - texts.begin();
    for (const std::uint32_t cost = form->cost; form != forms.end() && form->cost == cost; ++form) {
      texts.push_back(write(form->formula, cards));
    }
    std::sort(texts.begin() + first, texts.end());
  }
  if (limit != 0 && texts.size() > limit) texts.resize(limit);
  (void)watch;
  return texts;
}

}  // namespace

std::vector<std::string> list_solutions(const Puzzle& puzzle, std::size_t limit, Watch& watch,
                                        std::uint32_t prime) {
  std::vector<std::int64_t> cards = puzzle.cards;
  std::ranges::sort(cards);
  const Groups groups(to_fractions(cards), puzzle.rules);
  const std::size_t largest_table = largest_table_for(cards.size());
  for (Modulus modulus(prime);; modulus = modulus.next()) {
    if (!modulus.suits(groups.leaves())) continue;
    Tables tables(groups, modulus, std::max(cards.size() / 2, largest_table - 1), watch);
    Derivations derivations(tables, largest_table, watch);
    if (has_false_zero(groups, derivations, largest_table)) continue;

    const Residue target = modulus.unsigned_form(*modulus.residue(puzzle.rules.target));
    const Node* root = derivations.find(groups.numbers(), target);
    while (root != nullptr && root->value != puzzle.rules.target) root = root->next;
    if (root == nullptr) return {};
    Forms forms(groups, derivations.size(), watch);
    auto solutions = forms.solutions(*root);
    return write_in_order(solutions, cards, limit, watch);
  }
}

}  // namespace make24
