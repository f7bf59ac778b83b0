#include "school/book/class_list.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "engine/text/pattern.hpp"
#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "files/formats/source.hpp"
#include "files/rows/titles.hpp"
#include "school/book/book.hpp"
#include "school/book/pupil_name.hpp"

namespace make24 {
namespace {

using Pieces = std::vector<std::string>;
using Listed = std::expected<std::vector<PupilName>, Message>;

/// Splits at any of the separators, except inside double quotes, which are dropped.
Pieces pieces_of(std::string_view text, std::u32string_view separators) {
  Pieces pieces(1);
  bool is_quoted = false;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code == '"' && (is_quoted || trim(pieces.back()).empty())) {
      is_quoted = !is_quoted;
    } else if (!is_quoted && separators.contains(code)) {
      pieces.emplace_back();
    } else {
      pieces.back() += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  for (std::string& piece : pieces) piece = std::string(trim(piece));
  return pieces;
}

Pieces filled(Pieces pieces) {
  std::erase(pieces, "");
  return pieces;
}

/// The commonest third column of a list.
bool is_sex(std::string_view cell) { return is_among(cell, vocabulary::sexes); }

/// `7`, `07.`, `12号` or a school's `G2024017`, but not a name like `P07`.
bool is_pupil_number(std::string_view cell) {
  constexpr std::ptrdiff_t fewest_in_a_code = 5;
  const auto digits =
      std::ranges::count_if(cell, [](char byte) { return byte >= '0' && byte <= '9'; });
  return digits > 0 &&
         (split_number(cell, false).name.empty() ||
          (digits >= fewest_in_a_code && !cell.contains(' ') && 2 * digits > std::ssize(cell)));
}

/// Where one pupil stands in a row. A long list may have two such blocks side by side.
struct ListBlock {
  ColumnList names;
  std::optional<std::size_t> number;

  PupilName read(const Pieces& cells) const {
    const auto cell = [&](std::size_t column) {
      return column < cells.size() ? cells[column] : "";
    };
    PupilName pupil{.number = number ? cell(*number) : ""};
    for (const std::size_t column : names) {
      if (!pupil.name.empty() && !is_han(pupil.name)) pupil.name += ' ';
      pupil.name += cell(column);
    }
    return pupil;
  }
};

struct ListHeader {
  char32_t separator = '\t';
  std::size_t columns = 0;
  std::vector<ListBlock> blocks;

  Pieces cells_of(std::string_view line) const {
    const Pieces cells = pieces_of(line, {&separator, 1});
    return separator == ' ' ? filled(cells) : cells;
  }
};

/// Only a title like `Name` itself counts, since `Nameeta` is a pupil.
std::optional<ListHeader> header_in(std::string_view line) {
  ListHeader header{line.contains('\t') ? U'\t' : line.contains(',') ? U',' : U' '};
  const Pieces cells = header.cells_of(line);
  header.columns = cells.size();
  ListBlock block;
  ColumnList parts;
  std::set<std::string> seen;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const TitleKind kind = read_title(cells[column]).kind;
    if (!cells[column].empty() && !seen.insert(cells[column]).second && !block.names.empty()) {
      header.blocks.push_back(std::exchange(block, {}));
      seen = {cells[column]};
    }
    if (block.names.empty() && is_among(folded(cells[column]), vocabulary::list_titles)) {
      block.names = {column};
    } else if (kind == TitleKind::name_part) {
      parts.push_back(column);
    } else if (kind == TitleKind::pupil_number ||
               (!block.number && (kind == TitleKind::number || kind == TitleKind::id))) {
      block.number = column;
    } else if (header.separator == ' ' && !is_han(cells[column])) {
      return std::nullopt;
    }
  }
  if (block.names.empty() && header.blocks.empty()) block.names = parts;
  if (!block.names.empty()) header.blocks.push_back(block);
  return header.blocks.empty() ? std::nullopt : std::optional(header);
}

/// Empty for a heading, a total or the teacher's name. Else the line without a bullet, or a label
/// like `Group 1:`.
std::string_view names_part_of(std::string_view line) {
  static const Pattern heading(vocabulary::list_headings);
  static const Pattern footer(vocabulary::list_footers);
  const std::size_t colon = line.contains('\t') ? line.npos : line.find(':');
  const std::string_view label = line.substr(0, std::min(colon, line.find('\t')));
  const std::string gist = read_title(label).gist;
  if (footer.matches(gist) || (label == trim(line) && heading.matches(gist))) return {};
  if (colon != line.npos && !is_pupil_number(label)) return line.substr(colon + 1);
  return line.substr(start_among(line, "•|·|●|- |* |– ").size());
}

/// A line without tabs. `Smith, Ann` is one name, unless the list has no other line.
Pieces names_in_line(std::string_view line, bool is_only_line) {
  const Pieces by_commas = filled(pieces_of(line, U","));
  const bool commas_part = is_only_line || by_commas.size() > 2 ||
                           std::ranges::any_of(by_commas, is_han) ||
                           std::ranges::any_of(by_commas, is_pupil_number);
  Pieces names;
  for (const std::string& piece : filled(pieces_of(line, commas_part ? U",;、。" : U";、。"))) {
    // A Chinese name of two characters may be padded, as in `张 三`.
    const Pieces words = filled(pieces_of(piece, U" "));
    const auto is_whole = [](const std::string& word) {
      const std::string name = split_number(word, false).name;
      return name.empty() || (is_han(name) && name.size() > first_character(name).bytes);
    };
    const auto is_a_part = [&](const std::string& word) {
      return is_whole(word) || (is_han(word) && is_sex(word));
    };
    const bool has_several = std::ranges::all_of(words, is_a_part);
    for (const std::string& name : has_several ? words : Pieces{piece}) names.push_back(name);
  }
  return names;
}

/// A number belongs to the name behind it, or in a line that ends with one, to the name before it.
Listed pupils_in(std::string_view line, bool is_only_line) {
  const bool has_tabs = line.contains('\t');
  Pieces cells = has_tabs ? filled(pieces_of(line, U"\t")) : names_in_line(line, is_only_line);
  if (cells.size() > 1) std::erase_if(cells, is_sex);
  const bool is_a_row = !is_only_line && (has_tabs || std::ranges::any_of(cells, is_pupil_number));
  const bool has_numbers_behind = !cells.empty() && is_pupil_number(cells.back());
  if (has_numbers_behind) std::ranges::reverse(cells);
  std::vector<PupilName> pupils;
  std::string number;
  for (const std::string& cell : cells) {
    PupilName pupil = split_number(cell, false);
    if (is_pupil_number(cell)) {
      number = pupil.name.empty() ? pupil.number : cell;
      continue;
    }
    if (is_a_row && !pupils.empty() && number.empty() && pupil.number.empty()) {
      return std::unexpected(message(
          "“{}” and “{}” stand side by side. Paste only the numbers and the names, or paste the "
          "titles of the columns too.",
          excerpt(pupils.back().name), excerpt(cell)));
    }
    if (!number.empty()) pupil = {.name = cell, .number = std::exchange(number, {})};
    pupils.push_back(std::move(pupil));
  }
  if (has_numbers_behind) std::ranges::reverse(pupils);
  return pupils;
}

/// One for each block, who may be blank.
Listed pupils_under(const ListHeader& header, std::string_view line) {
  const Pieces cells = header.cells_of(line);
  std::vector<PupilName> pupils;
  for (const ListBlock& block : header.blocks) {
    if (block.names.front() >= cells.size()) break;
    pupils.push_back(block.read(cells));
  }
  if (header.separator == ' ' && cells.size() > header.columns)
    return std::unexpected(message("This line has more words than there are titles."));
  return pupils;
}

/// In `Ann 1`, `Bo 2` the numbers are numbers, but in `Pupil 1`, `Pupil 2` they are of the names.
void split_numbers_behind(std::vector<PupilName>& pupils) {
  std::vector<PupilName> split;
  std::set<std::string> names;
  for (const PupilName& pupil : pupils) {
    split.push_back(split_number(pupil.name, true));
    if (!pupil.number.empty() || split.back().number.empty()) return;
    names.insert(split.back().name);
  }
  if (names.size() > 1 && 2 * names.size() > pupils.size()) pupils = std::move(split);
}

}  // namespace

Listed read_class_list(std::string_view text) {
  if (text.size() > max_class_list_bytes)
    return std::unexpected(message("The list is larger than {} KB.", max_class_list_bytes / 1000));
  Pieces lines(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\r\n")) continue;
    text[at] == '\n' || text[at] == '\r' ? void(lines.emplace_back())
                                         : void(lines.back() += text[at]);
  }
  for (std::string& line : lines) line = trim(line).empty() ? "" : plain_text(line);
  const bool has_one_line = filled(lines).size() == 1;

  // A school's own list has a heading or two above its titles.
  constexpr std::size_t most_lines_above = 3;
  std::optional<ListHeader> header;
  std::size_t first = 0;
  for (std::size_t at = 0; at < std::min(lines.size(), most_lines_above + 1) && !header; ++at) {
    header = lines[at].empty() ? std::nullopt : header_in(lines[at]);
    if (header) first = at + 1;
  }
  // A name may hold a space, so spaces part the columns only where there are others to leave out.
  if (header && header->separator == ' ' && header->columns <= 2) header.reset();

  std::vector<std::vector<PupilName>> blocks(header ? header->blocks.size() : 1);
  std::size_t count = 0;
  for (std::size_t at = first; at < lines.size(); ++at) {
    const std::string_view line = names_part_of(lines[at]);
    const Listed found = header ? pupils_under(*header, line) : pupils_in(line, has_one_line);
    if (!found) return std::unexpected(at_line(at + 1, found.error()));
    for (std::size_t place = 0; place < found->size(); ++place) {
      if (names_nobody((*found)[place].name)) continue;
      const auto pupil = tidy_pupil((*found)[place]);
      if (!pupil) return std::unexpected(at_line(at + 1, pupil.error()));
      if (++count > most_pupils_in_class) return std::unexpected(class_is_full());
      blocks[header ? place : 0].push_back(*pupil);
    }
  }
  std::vector<PupilName> pupils;
  for (const auto& block : blocks) pupils.insert(pupils.end(), block.begin(), block.end());
  if (pupils.empty()) return std::unexpected(message("Type or paste the names, one a line."));
  split_numbers_behind(pupils);
  return pupils;
}

}  // namespace make24
