#include "tables/row_maker.hpp"

#include <algorithm>
#include <ranges>

#include "puzzle/cards.hpp"
#include "puzzle/error_message.hpp"
#include "tables/hand.hpp"
#include "tables/head.hpp"
#include "tables/spreadsheet.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

/// Each step returns its fault, or an empty message.
class RowMaker {
 public:
  RowMaker(const Record& record, const Layout& layout, Origin origin, Row& row)
      : record_(record),
        layout_(layout),
        origin_(origin),
        row_(row),
        width_(layout.titles.size()) {}

  Message fill() {
    for (const auto step : {&RowMaker::read_target_cell, &RowMaker::read_cards,
                            &RowMaker::check_width, &RowMaker::read_answer, &RowMaker::read_name}) {
      if (Message fault = (this->*step)(); !fault.empty()) return fault;
    }
    return {};
  }

  const Cell& cell(std::size_t column) const {
    static const Cell blank;
    return column < record_.cells.size() ? record_.cells[column] : blank;
  }

 private:
  static Message find_damage(const Cell& cell) {
    if (cell.kind == Cell::Kind::date) return turned_into_a_date(cell.text);
    if (cell.kind != Cell::Kind::uncomputed) return {};
    return message(
        "The formula “={}” was saved without its result. Open the file in a spreadsheet and save "
        "it.",
        "公式“={}”没有保存计算结果。请用表格软件打开文件再保存。", excerpt(cell.formula));
  }

  /// For a cell that should hold one number.
  Message find_doubt(const Cell& cell) const {
    const std::string_view text = trim(cell.text);
    if (looks_like_a_date(text)) return turned_into_a_date(text);
    if (origin_ != Origin::json && text.ends_with(".000") && text.size() <= 7 &&
        !text.starts_with('0')) {
      return message("“{0}” could be {1} or {1}000. Write it without the point.",
                     "“{0}”可能是 {1}，也可能是 {1}000。请去掉小数点。", excerpt(text),
                     excerpt(text.substr(0, text.size() - 4)));
    }
    return find_damage(cell);
  }

  Message read_target_cell() {
    if (!layout_.target || is_blank(cell(*layout_.target))) return {};
    const Cell& source = cell(*layout_.target);
    if (Message doubt = find_doubt(source); !doubt.empty()) return doubt;
    const auto target = read_target(plain_number(source.text));
    if (!target) return to_message(target.error());
    row_.puzzle.rules.target = *target;
    return {};
  }

  Message read_cards() {
    if (layout_.cards.empty()) {
      for (const Cell& each : record_.cells) {
        if (Message damage = find_damage(each); !damage.empty()) return damage;
      }
      return read_hand(joined(record_), row_.puzzle);
    }
    if (layout_.cards.size() > 1) return read_card_columns(layout_.cards);

    const std::size_t first = layout_.cards.front();
    if (Message damage = find_damage(cell(first)); !damage.empty()) return damage;
    if (is_blank(cell(first))) return message("The cards are missing.", "这一行没有牌。");
    Message fault = read_hand(cell(first).text, row_.puzzle);
    if (fault.empty() || layout_.titles.empty() || !is_one_card(cell(first).text)) return fault;

    // One title may stand over a column for each card.
    std::vector<std::size_t> columns{first};
    for (std::size_t next = first + 1;
         next < record_.cells.size() &&
         (next >= layout_.titles.size() || layout_.titles[next].empty());
         ++next) {
      columns.push_back(next);
    }
    width_ = std::max(width_, columns.back() + 1);
    Message overflow = check_width();
    return overflow.empty() ? read_card_columns(columns) : overflow;
  }

  Message read_card_columns(const std::vector<std::size_t>& columns) {
    std::string cards;
    for (const std::size_t column : columns) {
      const Cell& card = cell(column);
      if (is_blank(card)) continue;
      if (Message doubt = find_doubt(card); !doubt.empty()) return doubt;
      const std::string text = plain_number(card.text);
      if (!is_one_card(text) && count_cards(text) > 0) {
        return message(
            "Several columns hold cards, but “{}” is not one card. Choose with --cards-column.",
            "有好几列都是牌，但“{}”不是一张牌。请用 --cards-column 指定。", excerpt(card.text));
      }
      cards.append(text).push_back(' ');
    }
    return read_hand(cards, row_.puzzle);
  }

  /// Cells beyond the header mean that a delimiter split one, so that none can be trusted.
  Message check_width() {
    if (origin_ != Origin::delimited || layout_.titles.size() < 2 ||
        std::ranges::all_of(record_.cells | std::views::drop(width_),
                            [](const Cell& extra) { return is_blank(extra); })) {
      return {};
    }
    return message(
        "The row has {} cells, but the header has {}. Put quotation marks round a cell that holds "
        "a comma.",
        "这一行有 {} 格，标题行却只有 {} 格。含有逗号的内容要加上引号。", record_.cells.size(),
        layout_.titles.size());
  }

  Message read_answer() {
    if (!layout_.answer) return {};
    const Cell& source = cell(*layout_.answer);
    // Whoever types =8/(3-8/3) into a sheet means the expression, not its result.
    if (!source.formula.empty() &&
        source.formula.find_first_not_of("0123456789+-*/^(). ") == std::string::npos) {
      row_.answer = source.formula;
      return {};
    }
    if (Message damage = find_damage(source); !damage.empty()) return damage;
    if (source.kind == Cell::Kind::json &&
        (source.text.starts_with('[') || source.text.starts_with('{'))) {
      return message("The answer must be text, not a list or an object.",
                     "答案应是文字，不能是列表或对象。");
    }
    if (origin_ != Origin::json && looks_like_a_date(source.text) && !has_a_year_as_a_card()) {
      return turned_into_a_date(source.text);
    }
    row_.answer = is_blank(source) ? "" : origin_ == Origin::json ? source.text : trim(source.text);
    return {};
  }

  /// With such a card, 2016/12/7 is arithmetic.
  bool has_a_year_as_a_card() const {
    return std::ranges::any_of(row_.puzzle.cards,
                               [](std::int64_t card) { return card >= 1900 && card < 2100; });
  }

  Message read_name() {
    if (!layout_.name) return {};
    const Cell& source = cell(*layout_.name);
    if (is_blank(source)) return message("The name is missing.", "这一行没有姓名。");
    row_.name = trim(source.text);
    return find_damage(source);
  }

  const Record& record_;
  const Layout& layout_;
  Origin origin_;
  Row& row_;
  std::size_t width_;  // How many cells the row may have.
};

}  // namespace

bool is_padding(const Record& record, const Layout& layout) {
  if (!record.fault.empty()) return false;
  if (layout.cards.empty()) return is_filler(joined(record));
  const auto is_empty = [&](std::optional<std::size_t> column) {
    return !column || *column >= record.cells.size() || is_blank(record.cells[*column]);
  };
  const auto is_title = [&](std::size_t column) {
    return !is_empty(column) && column < layout.titles.size() &&
           trim(record.cells[column].text) == layout.titles[column];
  };
  if (std::ranges::all_of(layout.cards, is_title)) return true;
  if (record.cells.size() == 1 && is_comment(record.cells.front().text)) return true;
  return std::ranges::all_of(layout.cards, is_empty) && is_empty(layout.target) &&
         is_empty(layout.answer) && is_empty(layout.name) && is_empty(layout.id);
}

void fill_id(const Cell& cell, Row& row) {
  row.id = cell.text;
  row.id_is_json = cell.kind == Cell::Kind::json;
}

void fill_row(const Record& record, const Layout& layout, Origin origin, Row& row) {
  row.line = record.line;
  if (!record.fault.empty()) {
    row.fault = record.fault;
    return;
  }
  RowMaker maker(record, layout, origin, row);
  if (layout.id) fill_id(maker.cell(*layout.id), row);
  row.fault = maker.fill();
}

}  // namespace make24
