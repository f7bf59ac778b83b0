#include "engine/coach/rating/trait.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "engine/puzzle/idea.hpp"
#include "engine/text/names.hpp"

namespace make24 {
namespace {

constexpr Names<Trait, trait_count> trait_names{"sums",         "spare_cards", "factors",
                                                "near_product", "division",    "two_products",
                                                "large_number", "fraction"};

/// Multiplying or dividing by 1 only uses up a card.
bool really_scales(const Step& step) {
  return !is_additive(step.op) && step.right != 1 &&
         (step.left != 1 || step.op == Operator::divide);
}

/// Whether a 0 or a 1 is made from other cards only to be added or multiplied away.
bool has_spare_part(const Expression& part) {
  if (part.is_number()) return false;
  const Fraction neutral = is_additive(part.op()) ? 0 : 1;
  const auto is_spare = [&](const Expression& side) {
    return !side.is_number() && side.value() == neutral;
  };
  const bool commutes = part.op() == Operator::add || part.op() == Operator::multiply;
  return is_spare(part.right()) || (commutes && is_spare(part.left())) ||
         has_spare_part(part.left()) || has_spare_part(part.right());
}

bool is_product(const Expression& part) {
  return !part.is_number() && part.op() == Operator::multiply && part.left().value() != 1 &&
         part.right().value() != 1;
}

/// The solution without last steps like `×1` and `+0`, which only use up cards.
Expression core_of(const Expression& solution) {
  const Expression* idle = idle_operand(solution);
  if (idle == nullptr) return solution;
  return core_of(idle == &solution.left() ? solution.right() : solution.left());
}

}  // namespace

bool has_fraction(const Expression& solution) {
  return !std::ranges::all_of(solution.steps(), &Fraction::is_whole, &Step::value);
}

bool has_large_number(const Expression& solution) {
  const Fraction large =
      std::max({Fraction(60), solution.value() * 5 / 2, std::ranges::max(solution.numbers()) * 2});
  return std::ranges::any_of(solution.steps(),
                             [&](const Step& step) { return step.value > large; });
}

Trait trait_of(const Expression& solution, bool needs_fraction) {
  if (needs_fraction) return Trait::fraction;
  if (is_signed(solution)) return trait_of(without_signs(solution), false);
  const std::vector<Step> steps = solution.steps();
  const auto any_step = [&](const auto& test) { return std::ranges::any_of(steps, test); };

  if (has_large_number(solution)) return Trait::large_number;
  if (has_spare_part(solution)) return Trait::spare_cards;
  if (std::ranges::all_of(steps, is_additive, &Step::op)) return Trait::sums;
  if (!any_step(really_scales)) return Trait::spare_cards;

  const Expression core = core_of(solution);
  if (core.is_number()) return Trait::spare_cards;
  if (core.op() == Operator::multiply) return Trait::factors;
  if (is_additive(core.op()) && is_product(core.left()) && is_product(core.right())) {
    return Trait::two_products;
  }
  const bool divides =
      any_step([](const Step& step) { return step.op == Operator::divide && really_scales(step); });
  return divides ? Trait::division : Trait::near_product;
}

Message to_message(Trait trait) {
  switch (trait) {
    case Trait::sums:
      return message("adding and subtracting");
    case Trait::spare_cards:
      return message("using up cards as a 1 or a 0");
    case Trait::factors:
      return message("making two factors");
    case Trait::near_product:
      return message("a product, then adjusting");
    case Trait::division:
      return message("a division on the way");
    case Trait::two_products:
      return message("two separate products");
    case Trait::large_number:
      return message("a large number on the way");
    case Trait::fraction:
      return message("needs a fraction");
  }
  std::unreachable();
}

std::string_view name(Trait trait) { return trait_names.of(trait); }

std::optional<Trait> read_trait(std::string_view name) { return trait_names.find(name); }

}  // namespace make24
