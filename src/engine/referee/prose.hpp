#pragma once

#include <optional>
#include <vector>

#include "engine/referee/offer.hpp"

namespace make24 {

/// A free text about a puzzle, as sentences and the calculations in them.
class Prose {
 public:
  /// The arguments must outlive this. `open_tags` are answer tags that are never closed.
  Prose(const Passage& passage, const Puzzle& puzzle, std::span<const Span> open_tags = {});

  const std::vector<Symbols>& sentences() const { return sentences_; }
  /// The whole expressions and the steps.
  Calculations tries() const { return tries_; }

  /// What a sentence offers after a label, in boxes or after an open tag, if anything. Only a
  /// marker of the `required` kind counts.
  std::optional<OfferedAnswer> marked_offer(Symbols sentence,
                                            std::optional<FoundIn> required) const;

  /// Whether the text ends in the middle of a sentence.
  bool breaks_off() const;

 private:
  Symbols sentence_from(const Symbol* first) const;
  Symbols symbols_in(Span span) const;
  std::optional<OfferedAnswer> boxed_offer(Symbols sentence) const;
  std::optional<OfferedAnswer> offer_after(const Symbol* marker_end, bool is_strong) const;
  /// Extends the offer with the steps that continue it. False if they never complete an answer.
  bool add_further_steps(OfferedAnswer& offer) const;

  const Passage& passage_;
  const Puzzle& puzzle_;
  std::span<const Span> open_tags_;
  std::vector<Calculation> calculations_;
  std::vector<Calculation> tries_;
  std::vector<Symbols> sentences_;
};

}  // namespace make24
