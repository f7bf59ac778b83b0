#include "puzzle/error_message.hpp"

#include <utility>

#include "make24/puzzle.hpp"
#include "text/unicode.hpp"

namespace make24 {

Message to_message(const Error& error) {
  const std::string detail = excerpt(error.detail);
  switch (error.code) {
    case ErrorCode::not_a_card:
      return message("“{}” is not a card. Use a whole number from 0 up, or A, J, Q, K or T.",
                     "“{}”不是一张牌。请用非负整数，或 A、J、Q、K、T。", detail);
    case ErrorCode::cards_run_together:
      return message("That is one number. Put spaces between the cards: {}",
                     "这只是一个数。请用空格把牌分开：{}", detail);
    case ErrorCode::card_out_of_range:
      return message("The card {} is outside 0 to {}.", "牌 {} 不在 0 到 {} 之间。", detail,
                     max_card);
    case ErrorCode::wrong_card_count:
      return message("A hand has {} to {} cards, not {}.", "一手牌应有 {} 到 {} 张，这里有 {} 张。",
                     min_cards, max_cards, detail);
    case ErrorCode::target_out_of_range:
      return message("The target “{}” is not a whole number from 0 to {}.",
                     "目标数“{}”不是 0 到 {} 之间的整数。", detail, max_target);
    case ErrorCode::too_long:
      return message("The expression is longer than {} bytes.", "算式超过了 {} 字节。",
                     max_expression_bytes);
    case ErrorCode::empty:
      return message("There is no expression.", "没有算式。");
    case ErrorCode::unknown_symbol:
      return message("“{}” does not belong in an expression.", "算式里不能有“{}”。", detail);
    case ErrorCode::missing_number:
      if (detail.empty()) return message("A number is missing at the end.", "末尾少了一个数。");
      return message("A number is missing before “{}”.", "“{}”前面少了一个数。", detail);
    case ErrorCode::missing_operator:
      return message("An operator is missing before “{}”.", "“{}”前面少了运算符。", detail);
    case ErrorCode::unclosed_bracket:
      return message("The bracket “{}” is never closed.", "括号“{}”没有闭合。", detail);
    case ErrorCode::unopened_bracket:
      return message("The bracket “{}” was never opened.", "括号“{}”没有对应的左括号。", detail);
    case ErrorCode::mismatched_bracket:
      return message("The bracket “{}” closes one of another shape.",
                     "括号“{}”和它的左括号形状不同。", detail);
    case ErrorCode::ambiguous:
      return message("This is ambiguous: is “{}” part of the divisor? Add × or brackets.",
                     "这样写有歧义：“{}”算不算除数的一部分？请加上 × 或括号。", detail);
    case ErrorCode::forbidden_operation:
      return message("“{}” is not allowed: only + − × ÷ and brackets are.",
                     "不能用“{}”，只能用 + − × ÷ 和括号。", detail);
    case ErrorCode::leading_sign:
      return message("The leading sign “{}” is not allowed: it needs a number on each side.",
                     "不能用正负号“{}”，它的两边都要有数。", detail);
    case ErrorCode::operator_not_allowed:
      return message("These rules do not allow “{}”.", "当前规则不能用“{}”。", detail);
    case ErrorCode::fraction_step:
      return message("A step comes to {}, but every step must be a whole number.",
                     "有一步得 {}，但每一步都必须是整数。", detail);
    case ErrorCode::division_by_zero:
      return message("That divides by zero.", "除数不能是 0。");
    case ErrorCode::option_out_of_range:
      return message("An option is out of range: {}.", "选项超出范围：{}。", detail);
    case ErrorCode::too_few_hands:
      return message("Too few hands meet these conditions: there are {}.",
                     "符合条件的牌不够，只有 {} 手。", detail);
    case ErrorCode::gave_up:
      return message("Gave up before the search was finished.", "搜索没有完成，已放弃。");
  }
  std::unreachable();
}

std::string describe(const Error& error, Language language) {
  return to_message(error).in(language);
}

}  // namespace make24
