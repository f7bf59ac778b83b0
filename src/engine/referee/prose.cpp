#include "engine/referee/prose.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <ranges>
#include <utility>

#include "engine/referee/claim.hpp"
#include "engine/referee/markers.hpp"
#include "engine/referee/working.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;
using Form = Symbol::Form;

const Symbol* end_of(Symbols symbols) { return symbols.data() + symbols.size(); }

/// The spans in `all` that start within `part`.
std::span<const Span> spans_in(Span part, std::span<const Span> all) {
  return {std::ranges::lower_bound(all, part.begin, {}, &Span::begin),
          std::ranges::lower_bound(all, part.end, {}, &Span::begin)};
}

auto find_alternative(const Passage& passage, Symbols symbols) {
  return std::ranges::find_if(symbols, [&](const Symbol& symbol) {
    return symbol.kind == Kind::word &&
           !start_among(passage.text.substr(symbol.span.begin), vocabulary::alternatives).empty();
  });
}

/// Whether one of the alternatives is a claim, as in `4×6 or no solution`.
bool offers_a_claim_too(const Passage& passage, Symbols sentence, const Puzzle& puzzle) {
  for (Symbols rest = sentence; !rest.empty();) {
    const auto next = find_alternative(passage, rest);
    if (is_claim(passage, {rest.begin(), next}, puzzle)) return true;
    rest = {next, rest.end()};
    rest = rest.subspan(size_of_word(passage, rest, vocabulary::alternatives));
  }
  return false;
}

}  // namespace

Prose::Prose(const Passage& passage, const Puzzle& puzzle, std::span<const Span> open_tags)
    : passage_(passage),
      puzzle_(puzzle),
      open_tags_(open_tags),
      calculations_(find_calculations(passage, passage.symbols, puzzle)) {
  std::ranges::copy_if(calculations_, std::back_inserter(tries_),
                       std::not_fn(&Calculation::is_piece));
  // No sentence ends inside a calculation or a box.
  auto calculation = calculations_.begin();
  auto box = passage.boxes.begin();
  const Symbol* first = passage.symbols.data();
  for (const Symbol& symbol : passage.symbols | std::views::drop(1)) {
    const Symbol& before = *std::prev(&symbol);
    while (calculation != calculations_.end() && calculation->end() <= &symbol) ++calculation;
    while (box != passage.boxes.end() && box->end <= symbol.span.begin) ++box;
    const bool has_stop = before.kind == Kind::stop || before.form == Form::exclamation;
    if ((symbol.starts_line || (has_stop && symbol.kind != Kind::stop)) &&
        (calculation == calculations_.end() || calculation->begin() >= &symbol) &&
        (box == passage.boxes.end() || box->begin > before.span.begin)) {
      sentences_.emplace_back(std::exchange(first, &symbol), &symbol);
    }
  }
  if (!passage.symbols.empty()) sentences_.emplace_back(first, end_of(passage.symbols));
}

Symbols Prose::sentence_from(const Symbol* first) const {
  const auto sentence = std::ranges::upper_bound(sentences_, first, {}, end_of);
  return sentence == sentences_.end() ? Symbols{} : Symbols(first, end_of(*sentence));
}

Symbols Prose::symbols_in(Span span) const {
  const auto from = [&](std::size_t place) {
    return std::ranges::partition_point(
        passage_.symbols, [place](const Symbol& symbol) { return symbol.span.begin < place; });
  };
  return {from(span.begin), from(span.end)};
}

std::optional<OfferedAnswer> Prose::marked_offer(Symbols sentence,
                                                 std::optional<FoundIn> required) const {
  const auto accepts = [&](FoundIn kind) { return required.value_or(kind) == kind; };
  std::optional<OfferedAnswer> offer;
  const auto look = [&](const Symbol* marker_end, bool is_strong, FoundIn kind) {
    offer = offer_after(marker_end, is_strong);
    if (offer) offer->found_in = kind;
  };
  constexpr std::size_t most_labels = 4;  // Limits the work: each label rescans the sentence.
  std::size_t labels = 0;
  for (Symbols rest = sentence; accepts(FoundIn::label) && !offer && !rest.empty();) {
    const auto label = label_at(passage_, rest);
    rest = rest.subspan(label ? label->size : 1);
    if (label && (label->is_strong || !required) && (++labels <= most_labels || rest.empty()))
      look(rest.data(), label->is_strong, FoundIn::label);
  }
  // Treat an unclosed tag or box as a strong label.
  const std::size_t begin =
      sentence.data() == passage_.symbols.data() ? 0 : std::prev(sentence.data())->span.end;
  for (const auto& [markers, kind] :
       {std::pair{open_tags_, FoundIn::tag}, {passage_.open_boxes, FoundIn::box}}) {
    const auto open = spans_in({begin, sentence.back().span.end}, markers);
    if (!offer && !required && !open.empty())
      look(symbols_in({open.front().end, passage_.text.size()}).data(), true, kind);
  }

  std::optional<OfferedAnswer> boxed = accepts(FoundIn::box) ? boxed_offer(sentence) : std::nullopt;
  if (!boxed) return offer;
  // Also judge unboxed expressions after the first marker: `\boxed{A} or B` offers both.
  const std::size_t from = std::min(boxed->span.begin, offer ? offer->span.begin : boxed->span.end);
  for (const Calculation& each :
       starting_in(symbols_in({from, sentence.back().span.end}), tries_)) {
    const Span span = span_of(each.symbols);
    if (!each.is_whole || (span.begin < boxed->span.end && span.end > boxed->span.begin)) continue;
    boxed->parts.push_back(each);
    boxed->span = {std::min(boxed->span.begin, span.begin), std::max(boxed->span.end, span.end)};
    if (find_excess(boxed->span)) break;
  }
  std::ranges::sort(boxed->parts, {}, &Calculation::begin);
  return boxed;
}

std::optional<OfferedAnswer> Prose::boxed_offer(Symbols sentence) const {
  std::optional<OfferedAnswer> all;
  const Span span = span_of(sentence);
  for (auto box = std::ranges::upper_bound(passage_.boxes, span.begin, {}, &Span::end);
       box != passage_.boxes.end() && box->begin < span.end; ++box) {
    const Symbols inside = symbols_in(*box);
    const OfferedAnswer offer = read_whole(passage_, inside, puzzle_);
    if (!offer.claims && !holds_arithmetic(passage_, inside, puzzle_)) continue;
    if (!all) all = {.span = offer.span, .found_in = FoundIn::box};
    all->span.end = offer.span.end;
    all->parts.insert(all->parts.end(), offer.parts.begin(), offer.parts.end());
    all->claims = all->claims || offer.claims;
  }
  return all;
}

std::optional<OfferedAnswer> Prose::offer_after(const Symbol* marker_end, bool is_strong) const {
  const Symbols sentence = sentence_from(marker_end);
  if (sentence.empty()) return std::nullopt;
  Calculations parts = starting_in(sentence, tries_);
  const bool has_alternatives = find_alternative(passage_, sentence) != sentence.end();
  if (is_strong && (parts.empty() || has_alternatives))
    parts = starting_in(sentence, calculations_);
  const auto is_word = [](const Symbol& symbol) { return symbol.kind == Kind::word; };
  if (is_claim(passage_, sentence, puzzle_)) return OfferedAnswer{span_of(sentence), {}, true};
  if (parts.empty() || (!is_strong && std::any_of(marker_end, parts.front().begin(), is_word))) {
    if (!is_strong || !holds_arithmetic(passage_, sentence, puzzle_)) return std::nullopt;
    return read_whole(passage_, sentence, puzzle_);  // A single card, if the rules allow that.
  }

  OfferedAnswer offer{
      .parts = {parts.begin(), parts.end()},
      .claims = has_alternatives && offers_a_claim_too(passage_, sentence, puzzle_)};
  const bool is_complete = !offer.parts.front().is_step() || add_further_steps(offer);
  if (!is_complete && !is_strong) return std::nullopt;
  offer.span = offer.claims ? span_of(sentence)
                            : span_of({offer.parts.front().begin(), offer.parts.back().end()});
  return offer;
}

bool Prose::add_further_steps(OfferedAnswer& offer) const {
  Working working(puzzle_, passage_, true);
  const Calculations all =
      starting_in({offer.parts.front().begin(), end_of(passage_.symbols)}, tries_);
  for (const Calculation& step : all) {
    if (step.begin() >= offer.parts.back().end()) {
      if (step.is_whole && working.is_fresh()) break;
      offer.parts.push_back(step);
    }
    if (!working.take(step.symbols).was_made) break;
    if (working.is_finished() || (working.may_stop() && step.says_target)) return true;
  }
  return false;
}

bool Prose::breaks_off() const {
  if (passage_.symbols.empty()) return false;
  const Symbol& last = passage_.symbols.back();
  switch (last.kind) {
    case Kind::number:
      return last.whole != std::abs(puzzle_.rules.target) &&
             (tries_.empty() || !tries_.back().is_equation || tries_.back().end() != &last + 1);
    case Kind::word:
      return passage_.text.find_first_of("\n*", last.span.end) == std::string_view::npos &&
             !is_among(passage_.text_of(last), vocabulary::closing_words);
    case Kind::close:
    case Kind::forbidden_postfix:
    case Kind::stop:
    case Kind::tick:
    case Kind::mark:
      return last.form == Form::ordinal;
    default:
      return true;
  }
}

}  // namespace make24
