#include "puzzle/idea.hpp"

#include <algorithm>
#include <deque>
#include <vector>

#include "puzzle/idea_pool.hpp"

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

/// Turns expressions into ideas of one pool, where they can be compared.
class IdeaReader {
 public:
  /// The idea behind the expression's absolute value.
  const Idea& reduced(const Expression& expression) {
    const Fraction& value = expression.value();
    const Fraction& size = values_.emplace_back(value.is_negative() ? -value : value);
    if (expression.is_number()) return pool_.number(size);
    std::vector<Part> parts;
    for (const auto [operand, inverse] : unsigned_links_of(expression)) {
      parts.push_back({&reduced(*operand), inverse});
    }
    return pool_.reduce(pool_.chain(kind_of(expression), parts, size));
  }

  /// The expression with nothing forgotten but order and grouping.
  const Idea& as_written(const Expression& expression) {
    const Fraction& value = values_.emplace_back(expression.value());
    if (expression.is_number()) return pool_.number(value);
    std::vector<Part> parts;
    for (const auto [operand, inverse] : links_of(expression)) {
      parts.push_back({&as_written(*operand), inverse});
    }
    return pool_.chain(kind_of(expression), parts, value);
  }

 private:
  std::deque<Fraction> values_;
  IdeaPool pool_;
};

/// The natural form of the expression's absolute value.
Expression unsigned_form(const Expression& expression) {
  if (expression.is_number()) return expression;
  const bool additive = is_additive(expression.op());
  std::vector<Expression> direct;
  std::vector<Expression> inverted;
  for (const auto [operand, inverse] : unsigned_links_of(expression)) {
    Expression part = unsigned_form(*operand);
    const bool neutral = part.value() == (additive ? 0 : 1);
    (inverse && !neutral ? inverted : direct).push_back(std::move(part));
  }
  // Some part is direct: a product starts with one, and a sum without any would be negative.
  Expression chain = direct.front();
  for (const Expression& part : std::span(direct).subspan(1)) {
    chain = *Expression::combine(chain, additive ? Operator::add : Operator::multiply, part);
  }
  for (const Expression& part : inverted) {
    chain = *Expression::combine(chain, additive ? Operator::subtract : Operator::divide, part);
  }
  return chain;
}

/// The expression without its steps that add or subtract 0, or multiply or divide by 1.
Expression without_idle_steps(const Expression& expression) {
  if (expression.is_number()) return expression;
  const Operator op = expression.op();
  const Fraction neutral = is_additive(op) ? 0 : 1;
  Expression left = without_idle_steps(expression.left());
  Expression right = without_idle_steps(expression.right());
  if (right.value() == neutral) return left;
  if (left.value() == neutral && (op == Operator::add || op == Operator::multiply)) return right;
  return *Expression::combine(std::move(left), op, std::move(right));
}

bool differ_only_in_order(const Expression& first, const Expression& second) {
  IdeaReader reader;
  return &reader.as_written(first) == &reader.as_written(second);
}

bool differ_only_in_idle_steps(const Expression& first, const Expression& second) {
  return differ_only_in_order(without_idle_steps(first), without_idle_steps(second));
}

}  // namespace

std::string idea_key(const Expression& expression) {
  IdeaReader reader;
  return (expression.value().is_negative() ? "-" : "") + spell(reader.reduced(expression));
}

Expression natural_form(const Expression& expression) {
  const bool has_sign = expression.value().is_negative() ||
                        std::ranges::any_of(expression.numbers(), &Fraction::is_negative);
  return has_sign ? expression : unsigned_form(expression);
}

Message why_same(const Expression& earlier, const Expression& later) {
  if (earlier.steps() == later.steps())
    return message("It is the same answer.", "这是同一个答案。");
  if (differ_only_in_order(earlier, later)) {
    return message("Only the order or the brackets differ.", "只是顺序或括号不同。");
  }
  if (!differ_only_in_idle_steps(earlier, later)) {
    const Expression first = natural_form(earlier);
    const Expression second = natural_form(later);
    if (differ_only_in_order(first, second)) {
      return message("A subtraction is only turned round.", "只是把减法的两边对调了。");
    }
    if (!differ_only_in_idle_steps(first, second)) {
      return message("Some parts cancel each other out, and what is left is the same.",
                     "有些部分互相抵消，剩下的是一样的。");
    }
  }
  return message("Multiplying or dividing by 1, or adding or taking away 0, changes nothing.",
                 "乘 1、除以 1、加 0 或减 0，结果都不变。");
}

}  // namespace make24
