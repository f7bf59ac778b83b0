#include "coach/hint_messages.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "coach/trait.hpp"
#include "expression/printer.hpp"

namespace make24 {
namespace {

std::string print_last_step(const Expression& expression) {
  const std::array tokens{Token::number(expression.left().value()), Token::of(expression.op()),
                          Token::number(expression.right().value())};
  return print(tokens, Notation::school);
}

Message operation_name(Operator op) {
  if (op == Operator::add) return message("an addition", "加法");
  if (op == Operator::subtract) return message("a subtraction", "减法");
  return op == Operator::multiply ? message("a multiplication", "乘法")
                                  : message("a division", "除法");
}

}  // namespace

Message hint_gave_up() {
  return message("There are too many possibilities to tell in time.",
                 "可能的算法太多，一时算不完。");
}

Message hint_no_solution(const Rules& rules) {
  return message("There is no way to make {} with these numbers.", "这些数算不出 {}。",
                 rules.target);
}

Message hint_undo(std::size_t merges, const Rules& rules) {
  if (merges == 1) {
    return message("{} is out of reach from here. Undo the last step.",
                   "这样下去算不出 {}，请撤销上一步。", rules.target);
  }
  return message("{} is out of reach from here. Undo the last {} steps.",
                 "这样下去算不出 {}，请撤销 {} 步。", rules.target, merges);
}

Message hint_take_back(std::size_t keys, const Rules& rules) {
  if (keys == 1) {
    return message("{} is out of reach from here. Take back the last key.",
                   "这样下去算不出 {}，请退一格。", rules.target);
  }
  return message("{} is out of reach from here. Take back the last {} keys.",
                 "这样下去算不出 {}，请退 {} 格。", rules.target, keys);
}

Message hint_made(const Rules& rules) {
  return message("That makes {} already.", "已经算出 {} 了。", rules.target);
}

Message hint_close_brackets(const Rules& rules) {
  return message("Close the brackets, and that makes {}.", "补上右括号就是 {} 了。", rules.target);
}

Message hint_reachable(const Rules& rules) {
  return message("Yes, {} can be made from here.", "从这里可以算出 {}。", rules.target);
}

Message hint_idea(const Expression& solution) {
  if (solution.left().is_number() && solution.right().is_number()) {
    return message("It takes {}.", "只差一步{}。", operation_name(solution.op()));
  }
  if (std::ranges::all_of(solution.steps(), is_additive, &Step::op)) {
    return message("Adding and subtracting is all it takes.", "只用加减就能算出来。");
  }
  const Expression core = core_of(solution);
  if (core.is_number()) {
    return message("Keep the {}, and use up the other numbers as a 0 or a 1.",
                   "留着 {}，把其余的数凑成 0 或 1 消掉。", print(core.value(), Notation::school));
  }
  if (core.numbers().size() < solution.numbers().size()) {
    return message("Try to make {}, and use up what is left as a 0 or a 1.",
                   "试着凑出 {}，剩下的数当作 0 或 1 消掉。", print_last_step(core));
  }
  return message("Try to make {}.", "试着凑出 {}。", print_last_step(core));
}

Message hint_step(const Step& step) {
  return message("Next step: {}.", "下一步：{}。", print(step, Notation::school));
}

Message hint_keys(const Step& step, std::span<const Token> keys) {
  std::string shown;
  for (const Token& key : keys) {
    shown.append(shown.empty() ? "" : " ").append(print(key, Notation::school));
    if (key.kind == Token::Kind::number) break;
  }
  return message("Next step: {}. To get there, go on with “{}”.", "下一步：{}。先接着输入“{}”。",
                 print(step, Notation::school), shown);
}

}  // namespace make24
