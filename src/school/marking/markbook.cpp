#include "school/marking/markbook.hpp"

#include <algorithm>
#include <utility>

#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/hand.hpp"

namespace make24 {
namespace {

std::vector<std::int64_t> key_of(const Puzzle& hand) {
  std::vector<std::int64_t> key = hand.cards;
  std::ranges::sort(key);
  for (const RuleField& rule : rule_fields()) key.push_back(rule.get(hand.rules));
  return key;
}

/// Whether to ask the teacher. A syntax slip is simply wrong, but a text that has unknown symbols,
/// is ambiguous or is too long may hide a right answer.
bool is_unclear(const Judgement& judgement) {
  const ErrorCode code = judgement.fault ? judgement.fault->code : ErrorCode::empty;
  return code == ErrorCode::unknown_symbol || code == ErrorCode::ambiguous ||
         code == ErrorCode::too_long;
}

}  // namespace

void Markbook::start_part(std::string version) {
  marks_.papers.push_back({std::move(version)});
  pupils_of_parts_.emplace_back();
}

std::size_t Markbook::add_hand(const Puzzle& hand, std::size_t question) {
  Puzzle meant = hand;
  for (const auto& [as_read, typed] : options_.corrections.hands) {
    Puzzle read = hand;
    Puzzle corrected = hand;
    if (read_hand(as_read, read).empty() && key_of(read) == key_of(hand) &&
        read_hand(typed, corrected).empty())
      meant = std::move(corrected);
  }
  const auto [place, is_new] = places_.try_emplace(key_of(meant), hands_.size());
  if (is_new) {
    hands_.push_back({HandScorer(meant, options_.check)});
    marks_.hands.push_back({meant, hand, marks_.papers.back().caption, question});
  }
  if (hands_[place->second].parts.insert(pupils_of_parts_.size() - 1).second)
    marks_.papers.back().hands.push_back(place->second);
  return place->second;
}

std::size_t Markbook::add_pupil(const PupilName& pupil, bool is_apart) {
  const std::size_t place = is_apart ? roster_.add(pupil) : roster_.place_of(pupil);
  marks_.pupils.resize(roster_.pupils().size());
  if (pupils_of_parts_.back().insert(place).second)
    marks_.pupils[place].papers.push_back(marks_.papers.size() - 1);
  return place;
}

std::size_t Markbook::mark(std::size_t pupil, std::size_t hand, std::string_view text,
                           AnswerPlace place) {
  auto answers =
      hands_[hand].scorers.try_emplace(pupil, hands_[hand].fresh).first->second.score(text);
  if (!answers) {
    ask(pupil, hand, {place, to_message(answers.error()), {}, std::string(text), true});
    return 1;
  }
  for (ScoredAnswer& answer : *answers) {
    Judgement& judgement = answer.judgement;
    if (is_unclear(judgement)) {
      ask(pupil, hand,
          {place,
           sentences({answer.reason, message("Type only the answer, or ✓ or ✗.")}),
           {},
           std::string(text)});
    } else {
      if (answer.credit == Credit::right && !options_.corrections.verdicts.contains(place))
        hands_[hand].ideas.insert(std::move(answer.idea));
      note(pupil, hand,
           {place,
            {},
            std::move(judgement.answer),
            answer.credit,
            judgement.verdict,
            std::move(answer.reason)});
    }
    ++place.part;
  }
  return answers->size();
}

void Markbook::note(std::size_t pupil, std::size_t hand, MarkedAnswer answer) {
  const auto& verdicts = options_.corrections.verdicts;
  if (const auto verdict = verdicts.find(answer.place); verdict != verdicts.end()) {
    answer.credit = verdict->second;
    answer.reason = message("The teacher decided this.");
    answer.is_corrected = true;
  }
  Hand& book = hands_[hand];
  if (answer.is_an_answer()) book.answered.insert(pupil);
  if (answer.credit == Credit::right) book.solved.insert(pupil);
  if (answer.credit == Credit::wrong && !answer.is_corrected) {
    Mistake& mistake = book.mistakes[answer.reason.english()];
    if (mistake.pupils.empty())
      mistake = {{answer.answer, answer.verdict, answer.reason}, book.mistakes.size()};
    mistake.pupils.insert(pupil);
  }
  if (answer.credit) marks_.pupils[pupil].tally.add(*answer.credit);
  answer.puzzle = puzzle(hand);
  marks_.pupils[pupil].answers.push_back(std::move(answer));
}

void Markbook::ask(std::size_t pupil, std::size_t hand, UnmarkedRow doubt) {
  if (options_.corrections.verdicts.contains(doubt.place))
    return note(pupil, hand, {.place = doubt.place, .answer = std::move(doubt.text)});
  doubt.remedy = UnmarkedRow::Remedy::verdict;
  doubt.cause = sentences({message("The answer of “{}” to {} is not marked.",
                                   excerpt(roster_.pupils()[pupil].name), print_hand(puzzle(hand))),
                           doubt.cause});
  marks_.unmarked.push_back(std::move(doubt));
}

void Markbook::close() {
  std::vector<std::int64_t> scores;
  for (std::size_t place = 0; place < marks_.pupils.size(); ++place) {
    Pupil& pupil = marks_.pupils[place];
    pupil.who = roster_.pupils()[place];
    scores.push_back(pupil.score = pupil.tally.score(options_.penalty));
  }
  std::ranges::sort(scores);
  for (Pupil& pupil : marks_.pupils)
    pupil.rank =
        1 + static_cast<std::size_t>(scores.end() - std::ranges::upper_bound(scores, pupil.score));

  for (std::size_t place = 0; place < hands_.size(); ++place) {
    const Hand& hand = hands_[place];
    HandMarks& summary = marks_.hands[place];
    for (const std::size_t part : hand.parts) summary.set_to += pupils_of_parts_[part].size();
    summary.set_to = std::min(summary.set_to, marks_.pupils.size());
    summary.answered = hand.answered.size();
    summary.solved = hand.solved.size();
    summary.ideas = hand.ideas.size();
    const auto commonest = std::ranges::min_element(hand.mistakes, {}, [](const auto& entry) {
      return std::pair(-std::ssize(entry.second.pupils), entry.second.order);
    });
    if (commonest == hand.mistakes.end()) continue;
    summary.mistake = commonest->second.first;
    summary.mistake->pupils = commonest->second.pupils.size();
  }
}

}  // namespace make24
