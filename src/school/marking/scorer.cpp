#include "school/marking/scorer.hpp"

#include "engine/puzzle/idea.hpp"
#include "engine/referee/referee.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/word_lists.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

// As they read without spaces, brackets and punctuation. `无` and `none` are claims, not blanks.
constexpr std::string_view blank_words =
    " 空 空白 空着 空缺 缺 略 无答案 无作答 暂无 blank leftblank empty noanswer noresponse abs away"
    " missing pass na null nan idk dunno ";
/// Any words may follow these: `未交作业`, `absent today`.
constexpr std::string_view blank_openings =
    " 未答 未作答 未回答 未填 未写 未做 未交 未提交 未完成 未参加 没答 没写 没做 没填 没交 没来 "
    "没算 没想"
    " 缺考 缺席 缺勤 缺交 请假 病假 事假 不会 我不会 不知道 我不知道 不懂 太难 跳过 放弃 弃权 弃考"
    " 不會 跳過 請假 沒寫 沒做 notanswered unanswered notattempted notdone notfinished nothandedin"
    " absent skip toohard dontknow idontknow donotknow idonotknow noidea notsure imnotsure ";

}  // namespace

bool is_left_blank(std::string_view text) {
  constexpr std::size_t longest = 64;
  text = trim(text);
  if (text.size() > longest) return false;
  std::string word;
  while (!text.empty()) {
    const Character next = first_character(text);
    const char32_t code = plain_form(next.code);
    if (code >= '0' && code <= '9') return false;
    if (!U" ()[]<>【】〔〕/\\-_—–―─−~.,。…·?!:'’#"sv.contains(code)) {
      word += code < 0x80 ? std::string{static_cast<char>(code)} : text.substr(0, next.bytes);
    }
    text.remove_prefix(next.bytes);
  }
  word = ascii_lowercase(word);
  if (word.empty() || is_listed_in(word, blank_words)) return true;
  // `Not sure, but there is no solution` is an answer.
  return starts_with_listed(word, blank_openings);
}

void CreditTally::add(Credit credit) {
  ++(credit == Credit::right ? right : credit == Credit::repeated ? repeated : wrong);
}

std::int64_t CreditTally::score(bool penalty) const {
  return static_cast<std::int64_t>(right) -
         (penalty ? static_cast<std::int64_t>(repeated + wrong) : 0);
}

Result<std::vector<ScoredAnswer>> HandScorer::score(std::string_view text) {
  std::vector<ScoredAnswer> answers;
  if (is_left_blank(text)) return answers;
  auto rulings = rule_on_each(puzzle(), text, task_->options);
  if (!rulings) return std::unexpected(std::move(rulings.error()));
  for (Ruling& ruling : *rulings) {
    answers.push_back(
        {.judgement = std::move(ruling.judgement), .expression = std::move(ruling.expression)});
  }
  for (ScoredAnswer& answer : answers) {
    give_credit(answer);
    tally_.add(answer.credit);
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
