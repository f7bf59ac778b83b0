#include "school/marking/scorer.hpp"

#include "engine/puzzle/idea.hpp"
#include "engine/referee/referee.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {

void CreditTally::add(Credit credit) {
  ++(credit == Credit::right ? right : credit == Credit::repeated ? repeated : wrong);
}

std::int64_t CreditTally::score(bool penalty) const {
  return static_cast<std::int64_t>(right) -
         (penalty ? static_cast<std::int64_t>(repeated + wrong) : 0);
}

Result<std::vector<ScoredAnswer>> HandScorer::score(std::string_view text) {
  std::vector<ScoredAnswer> answers;
  auto rulings = rule_on_each(puzzle(), text, task_->options);
  if (!rulings) return std::unexpected(std::move(rulings.error()));
  for (Ruling& ruling : *rulings) {
    answers.push_back(
        {.judgement = std::move(ruling.judgement), .expression = std::move(ruling.expression)});
    give_credit(answers.back());
  }
  return answers;
}

void HandScorer::give_credit(ScoredAnswer& answer) {
  if (answer.judgement.verdict != Verdict::correct) {
    answer.reason = to_message(answer.judgement, puzzle().rules);
    return;
  }
  if (answer.expression) answer.idea = idea_key(*answer.expression);
  const auto [first, is_new] = first_answers_.try_emplace(answer.idea, answer.judgement.answer);
  answer.credit = is_new ? Credit::right : Credit::repeated;
  if (is_new) return;
  answer.reason = message("This repeats “{}”.", excerpt(first->second));
  if (!answer.expression) return;
  // Repeats are few, so reading the first answer again costs less than keeping every expression.
  if (const auto earlier = rule_on(puzzle(), first->second, task_->options);
      earlier && earlier->expression)
    answer.reason = sentences({answer.reason, why_same(*earlier->expression, *answer.expression)});
}

}  // namespace make24
