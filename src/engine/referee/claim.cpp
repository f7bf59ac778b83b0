#include "engine/referee/claim.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

#include "engine/expression/equation.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/pattern.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"

namespace make24 {
namespace {

using Kind = Symbol::Kind;
using Form = Symbol::Form;

const Pattern& claims() {
  static const Pattern pattern = [] {
    using namespace vocabulary;
    const auto filled = [](std::string_view phrases) {
      return fmt::format(fmt::runtime(phrases), fmt::arg("hand", hand), fmt::arg("goal", goal),
                         fmt::arg("make", make), fmt::arg("way", way), fmt::arg("purpose", purpose),
                         fmt::arg("chinese_hand", chinese_hand));
    };
    // Filled twice, since the inserted patterns have `{name}` placeholders of their own.
    return Pattern(filled(filled(fmt::format("{}|{}", english_claim, chinese_claim))));
  }();
  return pattern;
}

/// How many symbols at the start are a list of the cards; 0 for none.
std::size_t size_of_hand(const Passage& passage, Symbols symbols, std::vector<std::int64_t> cards) {
  for (std::size_t size = 0; const Symbol& symbol : symbols) {
    ++size;
    if (symbol.kind == Kind::number) {
      const auto card = std::ranges::find(cards, symbol.whole);
      if (card == cards.end()) break;
      cards.erase(card);
      if (cards.empty()) return size;
    } else if (symbol.kind != Kind::pause && symbol.form != Form::dash &&
               !is_among(passage.text_of(symbol), vocabulary::between_cards)) {
      break;
    }
  }
  return 0;
}

/// The sentence as the claim patterns expect it: in lower case, without spaces, and with `@` for
/// the cards, `#` for the target and `0` for any other number.
std::string gist_of(const Passage& passage, Symbols symbols, const Puzzle& puzzle) {
  std::string gist;
  for (std::size_t size = 1; !symbols.empty(); symbols = symbols.subspan(std::exchange(size, 1))) {
    const Symbol& symbol = symbols.front();
    if (symbol.kind == Kind::word) {
      const std::string_view word = passage.text_of(symbol);
      const bool is_latin = is_letter(word.back());
      for (const char byte : word) {
        if (!is_latin || is_letter(byte)) gist += is_latin ? static_cast<char>(byte | 0x20) : byte;
      }
    } else if (symbol.kind == Kind::number) {
      size = std::max<std::size_t>(size_of_hand(passage, symbols, magnitudes_of(puzzle.cards)), 1);
      gist += size > 1 ? '@' : symbol.whole == std::abs(puzzle.rules.target) ? '#' : '0';
    } else if (symbol.kind == Kind::pause || symbol.is_colon() || symbol.form == Form::long_dash) {
      if (!gist.empty() && gist.back() != ',') gist += ',';
    } else if (symbol.kind == Kind::op && symbol.op == Operator::add) {
      gist += '~';
    } else if (symbol.kind >= Kind::equals && symbol.kind < Kind::tick) {
      gist += '!';  // No pattern has a `!`, so only a `…` gap can match it.
    }
  }
  return gist;
}

}  // namespace

bool is_claim(const Passage& passage, Symbols sentence, const Puzzle& puzzle) {
  return std::ranges::count(sentence, Kind::word, &Symbol::kind) > 0 &&
         std::ranges::count(sentence, Form::question, &Symbol::form) == 0 &&
         claims().matches(gist_of(passage, without_ending(sentence), puzzle));
}

}  // namespace make24
