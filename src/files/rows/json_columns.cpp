#include "files/rows/json_columns.hpp"

#include <algorithm>

#include "engine/puzzle/cards.hpp"
#include "files/formats/limits.hpp"
#include "files/rows/json_answer.hpp"

namespace make24 {
namespace {

using Kind = JsonValue::Kind;

bool is_a_list_of_objects(const JsonValue& value) {
  return value.kind == Kind::list && !value.items.empty() &&
         value.items.front().kind == Kind::object;
}

}  // namespace

const Title& JsonColumns::title_of(const std::string& key) {
  const auto known = known_.find(key);
  return (known != known_.end() ? known : known_.emplace(key, read_title(key)).first)->second;
}

void JsonColumns::lay_out(Record& record) {
  if (known_.size() > max_columns) known_.clear();
  made_.clear();
  list_.clear();
  const JsonValue& row = *record.json;
  walk(row, false, record.cells);
  if (row.kind != Kind::object) return append_json(row, record.cells.emplace_back().text);

  // Look inside lists only as a last resort, since they also hold examples and earlier turns.
  const auto lacks = [&](TitleKind kind, const std::string& chosen) {
    return std::ranges::none_of(titles_, [&](const std::string& title) {
      return chosen.empty() ? title_of(title).kind == kind : title == chosen;
    });
  };
  const ColumnNames& chosen = options_.columns;
  if (!list_.empty() &&
      (lacks(TitleKind::cards, chosen.cards) ||
       (options_.need != Need::hands && lacks(TitleKind::answer, chosen.answer)))) {
    walk(row, true, record.cells);
  }
  for (const std::string* names : {&chosen.cards, &chosen.target, &chosen.answer, &chosen.name}) {
    if (names->find_first_of(".[") == std::string::npos) continue;
    for (const std::string_view path : names_in(*names)) {
      const JsonValue* value = at_path(row, steps_of_path(path));
      if (value != nullptr && std::ranges::count(titles_, path) == 0)
        add(*value, path, "", record.cells);
    }
  }
}

void JsonColumns::walk(const JsonValue& row, bool into_lists, std::vector<Cell>& cells) {
  cells.clear();
  titles_.clear();
  paths_.clear();
  levels_.assign(row.kind == Kind::object ? 1 : 0, {&row});
  std::size_t shallower = 0;  // How many columns came from shallower levels.
  for (std::size_t at = 0, deeper = 1; at < levels_.size() && at < max_columns; ++at) {
    if (at == deeper) {
      shallower = titles_.size();
      deeper = levels_.size();
    }
    const Level level = levels_[at];
    for (const JsonValue& member : level.object->items) {
      const Title& title = title_of(member.key);
      // Never look inside an answer, or a model could supply its own cards or target.
      const bool is_answer =
          (title.kind == TitleKind::answer || member.key == options_.columns.answer) &&
          (member.kind != Kind::object || holds_text(member));
      const JsonValue* inner = is_answer || title.kind == TitleKind::id ? nullptr : opened(&member);
      if (inner != nullptr && is_a_list_of_objects(*inner) && title.kind == TitleKind::unknown) {
        if (list_.empty()) list_ = level.path + member.key;
        if (at == 0) add({}, member.key, "", cells);
        if (!into_lists) continue;
        inner = inner->items.size() == 1 ? inner->items.data() : &gathered(*inner);
      }
      if (inner != nullptr && inner->kind == Kind::object) {
        levels_.push_back({inner, level.path + member.key.substr(0, 128) + '.'});
      } else if (titles_.size() < max_columns &&
                 (at == 0 || !is_hidden(member, title, shallower, cells))) {
        add(member, member.key, level.path, cells);
      }
    }
  }
}

/// Whether to drop a nested value: a shallower one has its role, or one as deep has the same text.
bool JsonColumns::is_hidden(const JsonValue& member, const Title& title, std::size_t shallower,
                            const std::vector<Cell>& cells) {
  // A nested `target` that is not a number is something else, such as a device or a language.
  if (title.kind == TitleKind::target && !read_target(member.text)) return true;
  const ColumnNames& chosen = options_.columns;
  const bool is_chosen = member.key == chosen.cards || member.key == chosen.target ||
                         member.key == chosen.answer || member.key == chosen.name;
  if (title.kind == TitleKind::unknown && !is_chosen) return false;
  std::string text = member.text;
  if (member.kind >= Kind::list) append_json(member, text);
  for (std::size_t column = 0; column < titles_.size(); ++column) {
    const Title& other = title_of(titles_[column]);
    const bool is_rival =
        titles_[column] == member.key ||
        (!is_chosen && other.kind == title.kind && title.kind != TitleKind::one_card &&
         (title.kind != TitleKind::answer || other.rank <= title.rank));
    if (is_rival && (column < shallower || cells[column].text == text)) return true;
  }
  return false;
}

void JsonColumns::add(const JsonValue& value, std::string_view title, std::string_view parent,
                      std::vector<Cell>& cells) {
  titles_.emplace_back(title);
  paths_.emplace_back(parent);
  Cell& cell = cells.emplace_back(value.text,
                                  value.kind == Kind::text ? Cell::Kind::exact : Cell::Kind::json);
  if (value.kind < Kind::list) return;
  const TitleKind kind = title_of(titles_.back()).kind;
  const bool may_be_answer =
      kind == TitleKind::answer || title == options_.columns.answer ||
      (options_.need == Need::marks && kind != TitleKind::cards && title != options_.columns.cards);
  if (!may_be_answer || !read_json_answer(value, options_.join_lists, cell))
    append_json(value, cell.text);
}

const JsonValue* JsonColumns::opened(const JsonValue* value) {
  if (!value->text.starts_with('{') || !starts_a_json_object(value->text)) return value;
  return parse_json(value->text, made_.emplace_back()).empty() ? &made_.back() : value;
}

/// The answers in a list of objects, as one object with a list under each of their titles.
const JsonValue& JsonColumns::gathered(const JsonValue& list) {
  JsonValue& all = made_.emplace_back(Kind::object);
  for (const JsonValue& member : list.items.front().items) {
    const bool is_answer = title_of(member.key).kind == TitleKind::answer;
    if (!is_answer && member.key != options_.columns.answer) continue;
    all.items.push_back(*at_path(list, {&member.key, 1}));
    all.items.back().key = member.key;
  }
  return all;
}

/// Follows a path. A key applied to a list of objects collects that key from each item.
const JsonValue* JsonColumns::at_path(const JsonValue& value, std::span<const std::string> steps) {
  if (steps.empty()) return &value;
  const JsonValue& inside = *opened(&value);
  if (const JsonValue* next = inside.find(steps.front())) return at_path(*next, steps.subspan(1));
  if (!is_a_list_of_objects(inside)) return nullptr;
  JsonValue& all = made_.emplace_back(Kind::list);
  for (const JsonValue& item : inside.items) {
    if (const JsonValue* found = at_path(item, steps)) all.items.push_back(*found);
  }
  return all.items.empty() ? nullptr : all.items.size() == 1 ? all.items.data() : &all;
}

}  // namespace make24
