#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/expression/lexer.hpp"
#include "engine/text/short_list.hpp"

namespace make24 {

/// A tag or a mark that opens or closes thinking or an answer.
struct MarkerTag {
  Span span;
  bool is_thinking = false;
  bool closes = false;
};

/// In text order.
ShortList<MarkerTag> tags_in(std::string_view text);

/// A response divided by its thinking tags and answer tags. Each list is in text order.
struct Outline {
  /// Looks only at the tags, so that long thinking costs next to nothing.
  explicit Outline(std::string_view text);

  ShortList<Span> reply;        ///< The parts outside the thinking.
  ShortList<Span> tagged;       ///< The content of each closed answer tag in the reply.
  std::vector<Span> open_tags;  ///< Answer tags in the reply that are never closed.
  ShortList<Span> thinking;
  std::optional<Span> last_thought;  ///< The last answer tag's content that ends some thinking.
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
