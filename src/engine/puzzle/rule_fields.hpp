#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/text/message.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

struct RuleChoice {
  std::string_view name;  ///< As flags and stored files spell it.
  Phrase label;
};

/// One member of `Rules`. Flags, Python's keywords, forms, settings and the history all follow from
/// the list of these.
struct RuleField {
  enum class Kind : std::uint8_t { number, toggle, choice };

  std::string_view key;   ///< In stored files and on forms.
  std::string_view flag;  ///< Python's keyword is this without the dashes in front.
  Kind kind = Kind::toggle;
  Phrase label;  ///< On a form.
  Phrase help;   ///< In the command line's help.
  Phrase note;   ///< For a toggle: what players are told while it is on.
  Phrase limit;  ///< For a toggle that forbids something: `no fractions`.
  std::span<const RuleChoice> choices;
  std::int64_t lowest = 0;
  std::int64_t highest = 1;
  /// A number is itself, a toggle 0 or 1, and a choice its place among the choices.
  std::int64_t (*get)(const Rules&) = nullptr;
  void (*set)(Rules&, std::int64_t) = nullptr;

  /// `24`, `1` or `+-*`.
  std::string print(const Rules& rules) const;
  /// Reads what `print` gives. False, with nothing changed, for any other text.
  bool read(std::string_view text, Rules& rules) const;
};

std::span<const RuleField> rule_fields();

/// The field with this key, which must exist.
const RuleField& rule_field(std::string_view key);

/// The rules with spare cards, whole steps and no negatives.
Rules with_countdown(Rules rules);

/// The signs that may be used: `+ − ×`.
Phrase signs_of(const Rules& rules);
/// A sentence for each switch that is on, to tell the players.
Message notes_on(const Rules& rules);
/// What the rules forbid, to follow “with”: `no fractions and no negative numbers`. It may be
/// empty.
Message limits_of(const Rules& rules);
/// Says that there is no solution, and under which limits, since without them there may be one.
Message cannot_make(const Rules& rules);

}  // namespace make24
