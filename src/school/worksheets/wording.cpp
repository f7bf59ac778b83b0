#include "school/worksheets/wording.hpp"

#include <cstdlib>
#include <utility>

#include "engine/dealing/dealer.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

constexpr std::size_t version_letters = 26;

/// What the hands of a worksheet have in common, which is what its words must cover.
struct Scope {
  Rules rules;
  bool targets_differ = false;
  bool shows_aces = false;
  bool shows_faces = false;
  bool has_negative_cards = false;
  bool has_impossible = false;
};

Scope scope_of(const WorksheetOptions& options, std::span<const ChosenHand> hands) {
  Scope scope{.rules = hands.front().puzzle.rules};
  // The teacher's hands are given as values, so a 12 must show as a queen that counts 12.
  if (!options.own_hands.empty()) scope.rules.faces = Faces::eleven_to_thirteen;
  const bool shows_cards =
      has_playing_cards(options.deal) && options.style.layout != SheetLayout::numbers;
  for (const ChosenHand& hand : hands) {
    scope.targets_differ |= hand.puzzle.rules.target != scope.rules.target;
    scope.has_impossible |= !hand.solution;
    for (const Card& card : hand.cards) {
      scope.has_negative_cards |= card.rank < 0;
      scope.shows_aces |= shows_cards && std::abs(card.rank) == 1;
      scope.shows_faces |=
          shows_cards && std::abs(card.rank) >= jack && std::abs(card.rank) <= king;
    }
  }
  return scope;
}

Message title(const WorksheetOptions& options, const Scope& scope) {
  if (!trim(options.title).empty()) return verbatim(printable(trim(options.title)));
  if (options.deal.tiles) return message_in("sheet", "Countdown");
  if (options.deal.krypto) return message("Krypto");
  if (scope.targets_differ) return message("Make the Number");
  return message("Make {}", scope.rules.target);
}

Message task(const WorksheetOptions& options, const Scope& scope) {
  const Rules& rules = scope.rules;
  const Phrase signs = signs_of(rules);
  const bool shows_numbers =
      !has_playing_cards(options.deal) || options.style.layout == SheetLayout::numbers;
  const Message exactly_once = shows_numbers ? message("Use each number exactly once.")
                                             : message_in("sheet", "Use each card exactly once.");
  const Message at_most_once = shows_numbers
                                   ? message("Use each number once, or leave it out.")
                                   : message_in("sheet", "Use each card once, or leave it out.");
  return sentences(
      {scope.targets_differ
           ? message("Use {} and brackets to make the number after each = sign.", signs)
           : message("Use {} and brackets to make {}.", signs, rules.target),
       may_leave_cards(rules) ? at_most_once : exactly_once});
}

Message letter_values(const Scope& scope) {
  if (!scope.shows_faces) return scope.shows_aces ? message("A counts 1.") : Message();
  if (scope.rules.faces == Faces::one) return message("A, J, Q and K count 1.");
  if (scope.rules.faces == Faces::ten) return message("A counts 1; J, Q and K count 10.");
  return message("A = 1, J = 11, Q = 12, K = 13.");
}

Message instructions(const WorksheetOptions& options, const Scope& scope) {
  // `task` already says whether cards may be left out, so the notes must not repeat it. On paper, a
  // card's sign says more than its colour.
  const Rules noted = with_negative_suits(with_spare_cards(scope.rules, false), false);
  return sentences({task(options, scope), notes_on(noted),
                    scope.has_negative_cards
                        ? message("Keep each minus with its number, in brackets: (−3).")
                        : Message(),
                    letter_values(scope),
                    scope.has_impossible
                        ? message("Some hands may be impossible: for those, write “no solution”.")
                        : Message()});
}

}  // namespace

Worksheet worded_worksheet(const WorksheetOptions& options, std::span<const ChosenHand> hands) {
  const Scope scope = scope_of(options, hands);
  const bool is_dealt = options.own_hands.empty();
  const Message tip =
      options.strategy && is_dealt
          ? message_in("strategy and its tip", "{}: {}", to_message(*options.strategy),
                       tip_for(*options.strategy, options.deal.rules))
          : Message();
  return {.language = options.language,
          .style = options.style,
          .faces = scope.rules.faces,
          .tiles = !has_playing_cards(options.deal),
          .title = title(options, scope).in(options.language),
          .instructions = instructions(options, scope).in(options.language),
          .tip = tip.in(options.language),
          .footer = is_dealt ? message("make24 · seed {}", options.deal.seed).in(options.language)
                             : "make24",
          .pupils = options.pupils,
          .prints_names = options.prints_names && !options.pupils.empty()};
}

std::string version_letter(std::size_t index, std::size_t versions) {
  return versions > version_letters ? std::to_string(index + 1)
                                    : std::string(1, static_cast<char>('A' + index));
}

Message version_name(std::size_t index, std::size_t versions) {
  if (versions == 1) return {};
  if (versions > version_letters) return message_in("numbered", "Version {}", index + 1);
  return message("Version {}", version_letter(index, versions));
}

}  // namespace make24
