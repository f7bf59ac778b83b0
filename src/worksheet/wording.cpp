#include "worksheet/wording.hpp"

#include <string>

#include "text/unicode.hpp"

namespace make24 {
namespace {

Message signs(Operators operators) {
  if (operators == Operators::add_subtract) return message("+, −", "加、减");
  if (operators == Operators::no_division) return message("+, −, ×", "加、减、乘");
  return message("+, −, ×, ÷", "加、减、乘、除");
}

Message letter_values(const Scope& scope) {
  if (!scope.has_faces) return message("A counts 1.", "A 算 1。");
  if (scope.rules.faces == Faces::one) {
    return message("A, J, Q and K count 1.", "A、J、Q、K 都算 1。");
  }
  if (scope.rules.faces == Faces::ten) {
    return message("A counts 1; J, Q and K count 10.", "A 算 1，J、Q、K 都算 10。");
  }
  return message("A = 1, J = 11, Q = 12, K = 13.", "A 算 1，J 算 11，Q 算 12，K 算 13。");
}

}  // namespace

void Scope::include(std::span<const Card> cards, std::int64_t target, bool solvable) {
  targets_differ |= target != rules.target;
  has_impossible |= !solvable;
  for (const Card& card : cards) {
    has_aces |= card.rank == 1;
    has_faces |= card.rank >= 11 && card.rank <= 13;
  }
}

Message title(std::string_view chosen, const Scope& scope) {
  if (!trim(chosen).empty()) return message("{}", "{}", printable(trim(chosen)));
  if (scope.targets_differ) return message("Make the Number", "巧算得数");
  return message("Make {}", "巧算 {} 点", scope.rules.target);
}

Message instructions(const Scope& scope) {
  const Rules& rules = scope.rules;
  const Message goal = scope.targets_differ ? message("the number shown", "等号后面的数")
                                            : message("{}", " {}", rules.target);
  Message text =
      message("Use each card exactly once, with {} and brackets, to make {}.",
              "每张牌都要用，且只用一次，用{}和括号算出{}。", signs(rules.operators), goal);
  const auto add = [&](const Message& sentence) {
    text = message("{} {}", "{}{}", text, sentence);
  };
  if (scope.has_aces || scope.has_faces) add(letter_values(scope));
  if (rules.whole_steps && rules.operators == Operators::all) {
    add(message("Every step must be a whole number.", "每一步都必须是整数。"));
  }
  if (scope.has_impossible) {
    add(message("Some hands may be impossible: for those, write “no solution”.",
                "有的题可能无解，遇到时请写“无解”。"));
  }
  return text;
}

Message footer(std::uint64_t seed) { return message("make24 · seed {}", "make24 · 种子 {}", seed); }

Message version_name(std::size_t index, std::size_t versions) {
  constexpr std::size_t letters = 26;
  if (versions == 1) return {};
  if (versions > letters) return message("Version {}", "{} 号卷", index + 1);
  return message("Version {}", "{} 卷", static_cast<char>('A' + index));
}

Message no_solution() { return message("No solution", "无解"); }

}  // namespace make24
