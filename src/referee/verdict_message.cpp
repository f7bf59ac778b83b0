#include <fmt/format.h>

#include "puzzle/error_message.hpp"
#include "referee/referee.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

std::string listed(const std::vector<std::string>& numbers) {
  return excerpt(fmt::to_string(fmt::join(numbers, ", ")));
}

Message wrong_cards(const Judgement& judgement) {
  const Message unused = judgement.unused.empty()
                             ? Message{}
                             : message(" Unused: {}.", "没用到：{}。", listed(judgement.unused));
  const Message extra = judgement.extra.empty()
                            ? Message{}
                            : message(" Extra: {}.", "多用了：{}。", listed(judgement.extra));
  return message("Use each card exactly once.{}{}", "每张牌都要用，而且只用一次。{}{}", unused,
                 extra);
}

}  // namespace

Message to_message(const Judgement& judgement, const Rules& rules) {
  if (judgement.verdict == Verdict::no_answer) return message("There is no answer.", "没有作答。");
  if (judgement.fault) return to_message(*judgement.fault);
  if (judgement.verdict == Verdict::wrong_cards) return wrong_cards(judgement);
  if (judgement.verdict == Verdict::wrong_claim) {
    return message("These cards can make {}.", "这手牌能算出 {}。", rules.target);
  }
  if (!judgement.value) {
    return message("Right: these cards cannot make {}.", "对，这手牌算不出 {}。", rules.target);
  }
  if (judgement.verdict == Verdict::correct) {
    return message("Right: that makes {}.", "对，正好是 {}。", rules.target);
  }
  return message("That comes to {}, not {}.", "结果是 {}，不是 {}。", *judgement.value,
                 rules.target);
}

std::string describe(const Judgement& judgement, const Rules& rules, Language language) {
  return to_message(judgement, rules).in(language);
}

}  // namespace make24
