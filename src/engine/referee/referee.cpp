#include "engine/referee/referee.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/expression/equation.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/cards.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/answers.hpp"
#include "engine/referee/extract.hpp"
#include "engine/referee/step_verdicts.hpp"

namespace make24 {
namespace {

constexpr Names<FoundIn, 4> marker_names{"tag", "label", "box", "text"};

Result<Verdict> test_claim(const Puzzle& puzzle, const Budget& budget) {
  const auto solutions = solve(puzzle, {.budget = budget});
  if (!solutions || solutions->outcome == Outcome::gave_up) {
    return std::unexpected(Error{ErrorCode::gave_up});
  }
  return solutions->outcome == Outcome::impossible ? Verdict::correct : Verdict::wrong_claim;
}

/// Falls back to the tokens: a tree loses leading signs, and a division by zero leaves no tree.
std::string print_answer(const Ruling& ruling) {
  const bool has_tree = ruling.expression && std::ranges::none_of(ruling.tokens, &Token::negated);
  return has_tree ? print(*ruling.expression) : print(ruling.tokens, Notation::ascii);
}

/// The offer's whole answers, of which there is at least one.
Result<std::vector<WholeAnswer>> answers_in(const OfferedAnswer& offer, const Passage& passage,
                                            const Puzzle& puzzle, const CheckOptions& options) {
  const auto only = [&](Verdict verdict, Error fault) {
    return std::vector<WholeAnswer>{
        {offer.span, {{.verdict = verdict, .fault = std::move(fault)}}}};
  };
  if (auto excess = find_excess(offer.span)) return only(Verdict::too_large, std::move(*excess));
  auto answers = rule_on_parts(puzzle, passage, offer.parts, options.allow_negation);
  if (offer.claims) {
    const auto verdict = test_claim(puzzle, options.budget);
    if (!verdict) return std::unexpected(verdict.error());
    answers.push_back({offer.span, {.judgement = {*verdict}, .is_claim = true}});
  }
  if (answers.empty()) return only(Verdict::no_answer, {});
  return answers;
}

/// Copies the answer's text into the ruling, and makes the ruling's spans relative to that copy.
void quote(std::string_view text, Span answer, Ruling& ruling) {
  // Include the closing brace of `4*6 = \boxed{24}`, which the lexer drops.
  if (text.substr(answer.end).starts_with('}') && text_at(text, answer).contains('{')) {
    const auto count = [&](char brace) { return std::ranges::count(text_at(text, answer), brace); };
    answer.end += count('{') > count('}') ? 1 : 0;
  }
  const auto shift = [&](Span& span) {
    for (std::size_t* place : {&span.begin, &span.end})
      *place = std::clamp(*place, answer.begin, answer.end) - answer.begin;
  };
  ruling.judgement.answer = text_at(text, answer);
  if (ruling.judgement.fault) shift(ruling.judgement.fault->span);
  if (answer.begin == 0) return;
  for (Token& token : ruling.tokens) shift(token.span);
}

/// Reads the whole text as one answer. A text over the size limit is not lexed.
OfferedAnswer read_all(Passage& passage, const Puzzle& puzzle) {
  const Span all{0, passage.text.size()};
  if (find_excess(all)) return {all};
  passage.read(all);
  return read_whole(passage, passage.symbols, puzzle);
}

}  // namespace

Result<Ruling> rule_on(const Puzzle& puzzle, std::string_view answer, const CheckOptions& options) {
  if (auto fault = find_fault(puzzle, Limits::referee)) return std::unexpected(std::move(*fault));
  Passage passage{answer, puzzle.rules.faces, puzzle.cards};
  const bool extracts = options.extract || options.require;
  std::optional<OfferedAnswer> offer =
      extracts ? extract_offer(passage, puzzle, options.require) : read_all(passage, puzzle);
  const auto found_in = extracts && offer ? std::optional(offer->found_in) : std::nullopt;
  if (!offer) offer.emplace();
  auto answers = answers_in(*offer, passage, puzzle, options);
  if (!answers) return std::unexpected(std::move(answers.error()));

  // Several answers are right only if all are.
  const auto wrong = std::ranges::find_if(*answers, [](const WholeAnswer& each) {
    return each.ruling.judgement.verdict != Verdict::correct;
  });
  WholeAnswer& deciding = wrong == answers->end() ? answers->front() : *wrong;
  Judgement& judgement = deciding.ruling.judgement;
  judgement.found_in = found_in;
  if (options.steps) judgement.steps = judge_steps(puzzle, passage, *offer, deciding, options);
  quote(answer, extracts ? offer->span : Span{0, answer.size()}, deciding.ruling);
  return std::move(deciding.ruling);
}

Result<std::vector<Ruling>> rule_on_each(const Puzzle& puzzle, std::string_view text,
                                         const CheckOptions& options) {
  if (auto fault = find_fault(puzzle, Limits::referee)) return std::unexpected(std::move(*fault));
  Passage passage{text, puzzle.rules.faces, puzzle.cards};
  OfferedAnswer offer = read_all(passage, puzzle);
  if (offer.parts.size() == 1 && !read_equation(passage, offer.parts.front().symbols, true)) {
    OfferedAnswer gathered = gather_offers(passage, puzzle);
    if (gathered.claims || !gathered.parts.empty()) offer = std::move(gathered);
  }
  std::vector<Ruling> rulings;
  if (!offer.claims && !find_excess(offer.span) &&
      !holds_arithmetic(passage, passage.symbols, puzzle)) {
    return rulings;
  }
  auto answers = answers_in(offer, passage, puzzle, options);
  if (!answers) return std::unexpected(std::move(answers.error()));
  for (WholeAnswer& answer : *answers) {
    quote(text, answer.span, answer.ruling);
    rulings.push_back(std::move(answer.ruling));
  }
  return rulings;
}

Result<Judgement> check(const Puzzle& puzzle, std::string_view answer,
                        const CheckOptions& options) {
  auto ruling = rule_on(puzzle, answer, options);
  if (!ruling) return std::unexpected(std::move(ruling.error()));
  if (!ruling->tokens.empty()) ruling->judgement.expression = print_answer(*ruling);
  return std::move(ruling->judgement);
}

std::string_view name(Verdict verdict) { return verdict_names.of(verdict); }

std::string_view name(FoundIn marker) { return marker_names.of(marker); }

std::optional<FoundIn> read_marker(std::string_view name) {
  const auto marker = marker_names.find(name);
  return marker == FoundIn::text ? std::nullopt : marker;
}

}  // namespace make24
