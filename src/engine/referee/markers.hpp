#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/expression/lexer.hpp"
#include "engine/text/short_list.hpp"

namespace make24 {

/// A response as its tags divide it. Each list is in the order of the text.
struct Outline {
  /// Looks only at the tags, so that long thinking costs next to nothing.
  explicit Outline(std::string_view text);

  ShortList<Span> reply;        ///< The parts outside the thinking.
  ShortList<Span> tagged;       ///< What each whole answer tag in them holds.
  std::vector<Span> open_tags;  ///< Those in them that are never closed.
  ShortList<Span> thinking;
  std::optional<Span> last_thought;  ///< What the last whole tag holds that ends some thinking.
};

/// Words like `Answer:` or `the solution is`, which may introduce the answer.
struct Label {
  std::size_t size = 0;    ///< In symbols.
  bool is_strong = false;  ///< It is one of the vocabulary's strong labels, with its colon.
};

/// The label that the symbols start with, if any.
std::optional<Label> label_at(const Passage& passage, Symbols symbols);

/// How many symbols at the start are one of the words; 0 for none.
std::size_t size_of_word(const Passage& passage, Symbols symbols, std::string_view list);

}  // namespace make24
