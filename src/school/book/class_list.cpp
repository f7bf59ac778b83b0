#include "school/book/class_list.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "files/formats/source.hpp"
#include "files/rows/titles.hpp"
#include "school/book/book.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

using Pieces = std::vector<std::string>;
using Listed = std::expected<std::vector<PupilName>, Message>;

constexpr std::size_t most_number_characters = 24;

/// With plain digits, commas, brackets and spaces. Tabs stay.
std::string plain_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code != 0xFEFF) append_character(code == '\t' ? code : plain_form(code), plain);
    text.remove_prefix(bytes);
  }
  return plain;
}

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

bool is_han(std::string_view word) {
  return !word.empty() && first_character(word).code >= 0x3400 &&
         first_character(word).code < 0xA000;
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

/// The columns that a line of titles names.
struct ListHeader {
  char32_t separator = '\t';
  ColumnList names;
  std::optional<std::size_t> number;

  PupilName read(std::string_view line) const {
    Pieces cells = pieces_of(line, {&separator, 1});
    cells.resize(std::max({cells.size(), names.back() + 1, number.value_or(0) + 1}));
    PupilName pupil{.number = number ? cells[*number] : ""};
    for (const std::size_t column : names) {
      if (!pupil.name.empty() && !is_han(pupil.name)) pupil.name += ' ';
      pupil.name += cells[column];
    }
    return pupil;
  }
};

/// Only a title like `Name` itself counts, since `Nameeta` is a pupil.
std::optional<ListHeader> header_in(std::string_view line) {
  const char32_t separator = line.contains('\t') ? '\t' : line.contains(',') ? ',' : ' ';
  const Pieces cells = pieces_of(line, {&separator, 1});
  ListHeader header{separator};
  ColumnList parts;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const Title title = read_title(cells[column]);
    if (header.names.empty() && is_among(folded(cells[column]), vocabulary::list_titles)) {
      header.names = {column};
    } else if (title.kind == TitleKind::name_part) {
      parts.push_back(column);
    } else if (title.kind == TitleKind::pupil_number ||
               (!header.number &&
                (title.kind == TitleKind::number || title.kind == TitleKind::id))) {
      header.number = column;
    } else if (separator == ' ' && !is_han(cells[column])) {
      return std::nullopt;
    }
  }
  if (header.names.empty()) header.names = parts;
  return header.names.empty() ? std::nullopt : std::optional(header);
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
    const auto is_a_part = [&](const std::string& word) { return is_whole(word) || is_sex(word); };
    const bool has_several = std::ranges::all_of(words, is_a_part);
    for (const std::string& name : has_several ? words : Pieces{piece}) names.push_back(name);
  }
  return names;
}

/// A number belongs to the name behind it, or in a line that ends with one, to the name before it.
Listed pupils_in(std::string_view line, bool is_only_line) {
  const bool has_tabs = line.contains('\t');
  Pieces cells = has_tabs ? filled(pieces_of(line, U"\t")) : names_in_line(line, is_only_line);
  std::erase_if(cells, is_sex);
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

PupilName split_number(std::string_view typed, bool is_bare_too) {
  constexpr std::string_view digits = "0123456789";
  const std::string plain = plain_text(trim(typed));
  std::string_view text = plain;
  const auto drop_first = [&](std::string_view list) {
    text = trim(text.substr(start_among(text, list).size()));
  };
  if (const std::size_t first = text.find_first_not_of("(#");
      first <= 1 && digits.contains(text[first])) {
    const std::size_t end = std::min(text.find_first_not_of(digits, first), text.size());
    const std::string number(text.substr(first, end - first));
    text.remove_prefix(end);
    drop_first(vocabulary::after_class_or_number);
    drop_first(".|)|:|-|,|、");
    return {.name = std::string(text), .number = number};
  }
  const bool is_bracketed = text.ends_with(')');
  const std::size_t last = text.find_last_of(digits);
  if (last == text.npos || (!is_bracketed && !is_bare_too)) return {plain};
  const std::size_t start = text.find_last_not_of(digits, last) + 1;
  std::string_view name = trim(text.substr(0, start));
  const std::string number(text.substr(start, last + 1 - start));
  text.remove_prefix(last + 1);
  drop_first(vocabulary::after_class_or_number);
  if (text != (is_bracketed ? ")" : "") || name.ends_with('(') != is_bracketed) return {plain};
  if (is_bracketed) name.remove_suffix(1);
  return {.name = std::string(trim(name)), .number = number};
}

std::expected<PupilName, Message> tidy_pupil(const PupilName& typed) {
  auto name = tidy_name(typed.name, most_pupil_name_characters);
  if (!name) return std::unexpected(name.error());
  // Without this, `张 三` would be printed with its padding.
  if (is_han(*name) && name->size() == std::string_view("张 三").size()) std::erase(*name, ' ');
  const std::string number(trim(typed.number));
  if (!number.empty() && find_fault_in_name(number, most_number_characters)) {
    return std::unexpected(
        message("A pupil's number has at most {} letters or digits.", most_number_characters));
  }
  return PupilName{.name = std::move(*name), .number = number};
}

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
  if (header && header->separator == ' ') header.reset();

  std::vector<PupilName> pupils;
  for (std::size_t at = first; at < lines.size(); ++at) {
    const Listed found =
        header ? std::vector{header->read(lines[at])} : pupils_in(lines[at], has_one_line);
    if (!found) return std::unexpected(at_line(at + 1, found.error()));
    for (const PupilName& typed : *found) {
      if (names_nobody(typed.name)) continue;
      const auto pupil = tidy_pupil(typed);
      if (!pupil) return std::unexpected(at_line(at + 1, pupil.error()));
      pupils.push_back(*pupil);
    }
    if (pupils.size() > most_pupils_in_class)
      return std::unexpected(message("A class has at most {} pupils.", most_pupils_in_class));
  }
  if (pupils.empty()) return std::unexpected(message("Type or paste the names, one a line."));
  split_numbers_behind(pupils);
  return pupils;
}

}  // namespace make24
