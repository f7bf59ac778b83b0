#include "engine/referee/extract.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "engine/referee/claim.hpp"
#include "engine/referee/markers.hpp"
#include "engine/referee/prose.hpp"
#include "engine/referee/working.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

OfferedAnswer offer_of(Calculations parts) {
  return {span_of({parts.front().begin(), parts.back().end()}), {parts.begin(), parts.end()}};
}

/// Reads a text's offers in order, and keeps the one that no later offer has replaced.
class Standing {
 public:
  Standing(const Passage& passage, const Puzzle& puzzle) : passage_(passage), puzzle_(puzzle) {}

  std::optional<OfferedAnswer> at_the_end_of(const Prose& prose,
                                             std::optional<FoundIn> required) && {
    // Start from the last marked offer that is not a run of steps: it overrides all before it.
    std::vector<std::optional<OfferedAnswer>> markers;
    for (const Symbols sentence : prose.sentences() | std::views::reverse) {
      const auto& marked = markers.emplace_back(prose.marked_offer(sentence, required));
      if (marked && (marked->claims || !marked->parts.front().is_step())) break;
    }
    for (const Symbols sentence : std::span(prose.sentences()).last(markers.size())) {
      auto marked = std::move(markers.back());
      markers.pop_back();
      if (marked) {
        const auto is_working = [&](const Calculation& part) {
          return part.is_step() && works_out(part, expression());
        };
        if (marked->claims || !std::ranges::all_of(marked->parts, is_working))
          take(std::move(*marked));
      } else if (required.value_or(FoundIn::text) != FoundIn::text) {
        continue;
      } else if (is_claim(passage_, sentence, puzzle_)) {
        take({span_of(sentence), {}, true});
      } else {
        for (const Calculation& each : starting_in(sentence, prose.tries())) see(each);
      }
    }
    const auto is_working = [&](const Calculation& step) { return works_out(step, expression()); };
    if (!std::ranges::all_of(steps_, is_working)) offer_ = offer_of(last_run());
    if (!offer_ || is_marked()) return std::move(offer_);
    // If the text is cut off in a later sentence, the unmarked offer was only an attempt.
    const bool is_a_try =
        offer_->span.end <= prose.sentences().back().front().span.begin && prose.breaks_off();
    return std::move(is_a_try ? last_marked_ : offer_);
  }

 private:
  bool is_marked() const { return offer_ && offer_->found_in != FoundIn::text; }

  void take(OfferedAnswer offer) {
    if (is_marked()) last_marked_ = std::move(offer_);
    if (offer.claims) last_marked_.reset();
    offer_ = std::move(offer);
    expression_.reset();
    steps_ = {};
  }

  void see(const Calculation& each) {
    if (offer_ && span_of(each.symbols).end <= offer_->span.end) return;
    if (is_marked() && (!each.is_whole || each.has_surplus || !each.says_target)) return;
    if (!each.is_whole) {
      steps_ = {steps_.empty() ? &each : steps_.data(), &each + 1};
      return;
    }
    OfferedAnswer offer = offer_of({&each, 1});
    if (is_marked() && works_out(each, expression())) {
      // With fractions, a step may have as many numbers as the hand.
      const auto equation = read_equation(passage_, each.symbols, true);
      if (!uses_every_card(equation->tokens, puzzle_)) return;
      offer.found_in = offer_->found_in;  // A restated answer stays marked.
    }
    take(std::move(offer));
  }

  /// The current offer's first part as an expression, if it can be read and evaluated.
  const std::optional<Expression>& expression() {
    if (expression_) return *expression_;
    const bool has_one = offer_ && !offer_->parts.empty();
    const auto equation = has_one ? read_equation(passage_, offer_->parts.front().symbols, true)
                                  : std::unexpected(Error{});
    const bool is_small = equation && equation->tokens.size() <= 8 * max_checked_cards;
    return expression_.emplace(is_small ? evaluate(equation->tokens).expression : std::nullopt);
  }

  bool works_out(const Calculation& step, const std::optional<Expression>& earlier) const {
    // A writer who checks an answer may round the results, so compare only the left side.
    const Symbols work(step.symbols.begin(),
                       std::ranges::find(step.symbols, Symbol::Kind::equals, &Symbol::kind));
    return earlier && restates(passage_, work.size() > 1 ? work : step.symbols, *earlier);
  }

  /// Whether words or an empty line come between two steps, other than in brackets.
  bool starts_afresh(const Calculation& before, const Calculation& step) const {
    std::ptrdiff_t depth = 0;
    const auto is_prose = [&](const Symbol& symbol) {
      depth += (symbol.kind == Symbol::Kind::open) - (symbol.kind == Symbol::Kind::close);
      return depth <= 0 && symbol.kind == Symbol::Kind::word;
    };
    const Span gap{span_of(before.symbols).end, span_of(step.symbols).begin};
    return before.says_target || std::any_of(before.end(), step.begin(), is_prose) ||
           std::ranges::count(text_at(passage_.text, gap), '\n') > 1;
  }

  /// Picks the answer among the recent steps: the last run that uses enough cards (its results may
  /// be false) and is followed only by checks of itself. Failing that, the last unbroken run.
  Calculations last_run() const {
    const std::size_t longest = puzzle_.cards.size();
    const Calculations recent = steps_.last(std::min(steps_.size(), 2 * longest));
    std::optional<Calculations> together;
    for (std::size_t first = recent.size(); first-- > 0;) {
      if (first > 0 && !starts_afresh(recent[first - 1], recent[first])) continue;
      if (!together) together = recent.subspan(first);
      Working working(puzzle_, passage_, true);
      for (std::size_t at = first; at < recent.size(); ++at) {
        if (!working.take(recent[at].symbols).was_made) break;
        if (!working.may_stop()) continue;
        const auto made = evaluate(working.tokens()).expression;
        const auto is_working = [&](const Calculation& step) { return works_out(step, made); };
        if (std::ranges::all_of(recent.subspan(at + 1), is_working))
          return recent.subspan(first, at + 1 - first);
      }
    }
    return *together;
  }

  const Passage& passage_;
  const Puzzle& puzzle_;
  std::optional<OfferedAnswer> offer_;
  std::optional<OfferedAnswer> last_marked_;             // Replaced, unless a claim cleared it.
  std::optional<std::optional<Expression>> expression_;  // Worked out on first use.
  Calculations steps_;                                   // Steps since the last offer, if unmarked.
};

/// The offer inside an answer tag, if any. Replaces the passage's symbols with the tag's content.
std::optional<OfferedAnswer> offer_in_tag(Passage& passage, Span inside, const Puzzle& puzzle) {
  passage = {passage.text, passage.faces, passage.cards};
  passage.read(inside);
  OfferedAnswer offer = read_whole(passage, passage.symbols, puzzle);
  offer.found_in = FoundIn::tag;
  const bool is_plain = !offer.parts.empty() && !offer.parts.front().is_piece();
  if (is_plain || offer.claims || holds_arithmetic(passage, passage.symbols, puzzle)) return offer;
  return std::nullopt;
}

}  // namespace

std::optional<OfferedAnswer> extract_offer(Passage& passage, const Puzzle& puzzle,
                                           std::optional<FoundIn> required) {
  const Outline outline(passage.text);
  const bool takes_tags = required.value_or(FoundIn::tag) == FoundIn::tag;
  for (const Span inside : outline.tagged | std::views::reverse) {
    if (!takes_tags) break;
    if (auto offer = offer_in_tag(passage, inside, puzzle)) return offer;
  }

  passage = {passage.text, passage.faces, passage.cards};
  for (const Span part : outline.reply) passage.read(part);
  const Prose prose(passage, puzzle, outline.open_tags);
  if (!takes_tags) return Standing(passage, puzzle).at_the_end_of(prose, required);
  auto offer = Standing(passage, puzzle).at_the_end_of(prose, std::nullopt);
  if (offer && !required) return offer;
  if (!offer && outline.last_thought) {
    if (auto thought = offer_in_tag(passage, *outline.last_thought, puzzle)) return thought;
  }
  if (outline.tagged.empty()) return std::nullopt;
  const std::string_view inside = trim(text_at(passage.text, outline.tagged.back()));
  const auto begin = static_cast<std::size_t>(inside.data() - passage.text.data());
  return OfferedAnswer{.span = {begin, begin + inside.size()}, .found_in = FoundIn::tag};
}

OfferedAnswer gather_offers(const Passage& passage, const Puzzle& puzzle) {
  const Prose prose(passage, puzzle);
  OfferedAnswer all = prose.tries().empty() ? OfferedAnswer{} : offer_of(prose.tries());
  for (const Symbols sentence : prose.sentences()) {
    const auto marked = prose.marked_offer(sentence, std::nullopt);
    if ((marked && marked->claims) || is_claim(passage, sentence, puzzle))
      all = {span_of(sentence), std::move(all.parts), true};
  }
  return all;
}

}  // namespace make24
