#include "engine/puzzle/idea.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>
#include <vector>

#include "engine/puzzle/idea_maker.hpp"

namespace make24 {
namespace {

/// An operand of a chain as it was written.
struct Link {
  const Expression* operand;
  bool inverse;
};

void collect_links(const Expression& part, bool additive, bool inverse, std::vector<Link>& links) {
  if (part.is_number() || is_additive(part.op()) != additive) {
    links.push_back({&part, inverse});
    return;
  }
  const bool inverts = part.op() == Operator::subtract || part.op() == Operator::divide;
  collect_links(part.left(), additive, inverse, links);
  collect_links(part.right(), additive, inverse != inverts, links);
}

std::vector<Link> links_of(const Expression& chain) {
  std::vector<Link> links;
  collect_links(chain, is_additive(chain.op()), false, links);
  return links;
}

/// The links that make the chain's absolute value from those of its operands.
std::vector<Link> unsigned_links_of(const Expression& chain) {
  std::vector<Link> links = links_of(chain);
  if (is_additive(chain.op())) {
    for (auto& [operand, inverse] : links) {
      if (operand->value().is_negative() != chain.value().is_negative()) inverse = !inverse;
    }
  }
  return links;
}

Idea::Kind kind_of(const Expression& chain) {
  return is_additive(chain.op()) ? Idea::Kind::sum : Idea::Kind::product;
}

/// Turns expressions into ideas, which live as long as it does.
class IdeaReader {
 public:
  /// The idea behind the expression's absolute value.
  const Idea& reduced(const Expression& expression) {
    const Fraction& size = values_.emplace_back(magnitude(expression.value()));
    if (expression.is_number()) return ideas_.number(size);
    std::vector<const Idea*> parts;
    return ideas_.reduce(draft(kind_of(expression), size, unsigned_links_of(expression),
                               &IdeaReader::reduced, parts));
  }

  /// The expression with nothing forgotten but order and grouping.
  const Idea& as_written(const Expression& expression) {
    const Fraction& value = values_.emplace_back(expression.value());
    if (expression.is_number()) return ideas_.number(value);
    std::vector<const Idea*> parts;
    return ideas_.chain(
        draft(kind_of(expression), value, links_of(expression), &IdeaReader::as_written, parts));
  }

 private:
  using Read = const Idea& (IdeaReader::*)(const Expression&);

  /// Fills `parts`, to which the draft points.
  Idea draft(Idea::Kind kind, const Fraction& value, std::vector<Link> links, Read read,
             std::vector<const Idea*>& parts) {
    const auto inverses = std::ranges::partition(links, std::logical_not(), &Link::inverse);
    for (const Link& link : links) parts.push_back(&(this->*read)(*link.operand));
    Idea chain(kind, value);
    chain.first_part = parts.data();
    chain.size = parts.size();
    chain.direct = parts.size() - inverses.size();
    return chain;
  }

  std::deque<Fraction> values_;
  Arena arena_;
  IdeaMaker ideas_{arena_};
};

/// The operator that makes a step's magnitude from its operands', and whether they change places.
std::pair<Operator, bool> on_magnitudes(const Fraction& left, Operator op, const Fraction& right,
                                        const Fraction& value) {
  if (!is_additive(op)) return {op, false};
  if ((left.is_negative() == right.is_negative()) == (op == Operator::add))
    return {Operator::add, false};
  return {Operator::subtract, value.is_negative() != left.is_negative()};
}

/// Each chain adds before it subtracts, and multiplies before it divides. Unless it `is_signed`,
/// it also adds a 0 and multiplies by a 1.
Expression in_order(const Expression& expression, bool is_signed = false) {
  if (expression.is_number()) return expression;
  const bool additive = is_additive(expression.op());
  std::vector<Expression> direct;
  std::vector<Expression> inverted;
  for (const auto [operand, inverse] : links_of(expression)) {
    Expression part = in_order(*operand, is_signed);
    const bool neutral = !is_signed && part.value() == (additive ? 0 : 1);
    (inverse && !neutral ? inverted : direct).push_back(std::move(part));
  }
  Expression chain = direct.front();
  for (const Expression& part : std::span(direct).subspan(1)) {
    chain = *Expression::combine(chain, additive ? Operator::add : Operator::multiply, part);
  }
  for (const Expression& part : inverted) {
    chain = *Expression::combine(chain, additive ? Operator::subtract : Operator::divide, part);
  }
  return chain;
}

bool differ_only_in_order(const Expression& first, const Expression& second) {
  IdeaReader reader;
  return reader.as_written(first) == reader.as_written(second);
}

bool differ_only_in_idle_steps(const Expression& first, const Expression& second) {
  return differ_only_in_order(without_idle_steps(first), without_idle_steps(second));
}

}  // namespace

const Expression* idle_operand(const Expression& expression) {
  if (expression.is_number()) return nullptr;
  const Fraction neutral = is_additive(expression.op()) ? 0 : 1;
  if (expression.right().value() == neutral) return &expression.right();
  const bool commutes = expression.op() == Operator::add || expression.op() == Operator::multiply;
  return commutes && expression.left().value() == neutral ? &expression.left() : nullptr;
}

Expression without_idle_steps(const Expression& expression) {
  if (expression.is_number()) return expression;
  const Expression& left = expression.left();
  const Expression& right = expression.right();
  if (const Expression* idle = idle_operand(expression)) {
    return without_idle_steps(idle == &left ? right : left);
  }
  return *Expression::combine(without_idle_steps(left), expression.op(), without_idle_steps(right));
}

std::string idea_key(const Expression& expression) {
  IdeaReader reader;
  return (expression.value().is_negative() ? "-" : "") + spell(reader.reduced(expression));
}

Expression natural_form(const Expression& expression) {
  return is_signed(expression) ? in_order(expression, true) : in_order(without_signs(expression));
}

bool is_signed(const Expression& expression) {
  return expression.value().is_negative() ||
         std::ranges::any_of(expression.numbers(), &Fraction::is_negative);
}

Step without_signs(const Step& step) {
  const auto [op, is_turned] = on_magnitudes(step.left, step.op, step.right, step.value);
  return {magnitude(is_turned ? step.right : step.left), op,
          magnitude(is_turned ? step.left : step.right), magnitude(step.value)};
}

Expression without_signs(const Expression& expression) {
  if (expression.is_number()) return Expression(magnitude(expression.value()));
  const Expression& left = expression.left();
  const Expression& right = expression.right();
  const auto [op, is_turned] =
      on_magnitudes(left.value(), expression.op(), right.value(), expression.value());
  return *Expression::combine(without_signs(is_turned ? right : left), op,
                              without_signs(is_turned ? left : right));
}

Message why_same(const Expression& earlier, const Expression& later) {
  if (earlier.steps() == later.steps()) return message("It is the same answer.");
  if (differ_only_in_order(earlier, later)) {
    return message("Only the order or the brackets differ.");
  }
  if (!differ_only_in_idle_steps(earlier, later)) {
    const Expression first = in_order(without_signs(earlier));
    const Expression second = in_order(without_signs(later));
    if (differ_only_in_order(first, second)) {
      return is_signed(later) ? message("Apart from the signs, it takes the same steps.")
                              : message("A subtraction is only turned round.");
    }
    if (!differ_only_in_idle_steps(first, second)) {
      return message("Some parts cancel each other out, and what is left is the same.");
    }
  }
  return message("Multiplying or dividing by 1, or adding or taking away 0, changes nothing.");
}

}  // namespace make24
