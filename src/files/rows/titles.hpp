#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

/// What a title says, going by its words alone.
enum class TitleKind : std::uint8_t {
  unknown,
  aside,     ///< A score, a comment or the answer key, which is not read.
  as_above,  ///< Filler in a form's second header row: use the title above.
  time,      ///< A timestamp, which shows that the table is a form's export.
  id,
  class_name,
  year,  ///< Part of the class's name, if a class column follows.
  pupil_number,
  number,  ///< `No.`, which may count pupils, questions or rows.
  name,
  name_part,
  cards,
  one_card,  ///< `n1`, `第一张`.
  question,  ///< Its cells hold a hand or a question's number.
  target,
  answer,
  further_answer,  ///< `answer 2`, `解法二`.
};

struct Title {
  TitleKind kind = TitleKind::unknown;
  std::size_t rank = 0;  ///< Of several titles of one kind, the lowest counts.
  std::string gist;      ///< As the vocabulary spells it, so equal for `Card 1` and `card_2`.
};

Title read_title(std::string_view text);

/// One spelling for all cases, spacings and Unicode forms of a text.
std::string folded(std::string_view text);

/// The same, and also without accents or punctuation.
std::string bare_letters(std::string_view text);

using ColumnList = std::vector<std::size_t>;

/// The candidates for the cards: each is one column, or a column for each card.
std::vector<ColumnList> ways_to_cards(std::span<const Title> titles);

/// The candidate columns for a title, or a list like `2,3,4,5`, that the user gave. Numbers match
/// only with `by_number`: a match by number is no evidence that the row is a header.
std::vector<ColumnList> ways_to_chosen(std::string_view chosen, std::span<const std::string> titles,
                                       bool by_number = true);

/// The parts of a text between its commas.
std::vector<std::string_view> names_in(std::string_view list);

}  // namespace make24
