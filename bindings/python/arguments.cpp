#include "arguments.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <limits>

#include "engine/puzzle/rule_fields.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/referee/referee.hpp"
#include "engine/text/unicode.hpp"

namespace make24::python {
namespace {

/// numpy's and torch's values as Python's own.
py::object plain(py::handle value) {
  const bool is_plain = PyLong_CheckExact(value.ptr()) || PyUnicode_CheckExact(value.ptr()) ||
                        PyList_CheckExact(value.ptr()) || PyBool_Check(value.ptr());
  return !is_plain && py::hasattr(value, "tolist") ? value.attr("tolist")()
                                                   : py::reinterpret_borrow<py::object>(value);
}

std::string spell(py::handle value) { return std::string(Text(py::str(plain(value))).view()); }

std::optional<std::int64_t> small_int(py::handle value) {
  if (!PyLong_CheckExact(value.ptr())) return std::nullopt;
  int overflow = 0;
  const std::int64_t number = PyLong_AsLongLongAndOverflow(value.ptr(), &overflow);
  return overflow == 0 ? std::optional(number) : std::nullopt;
}

/// The usual case, which needs no text in between.
bool read_ints(py::handle cards, std::vector<std::int64_t>& numbers) {
  if (!PyList_CheckExact(cards.ptr()) && !PyTuple_CheckExact(cards.ptr())) return false;
  const py::tuple items = py::reinterpret_borrow<py::object>(cards);  // As in `items_of`.
  numbers.reserve(items.size());
  for (const py::handle item : items) {
    const auto number = small_int(item);
    if (!number) return false;
    numbers.push_back(*number);
  }
  return true;
}

std::int64_t target_from(py::handle target) {
  const auto number = small_int(target);
  return number ? *number : accepted(read_target(spell(target)));
}

std::string keyword_of(const RuleField& rule) {
  std::string keyword(rule.flag.substr(2));
  std::ranges::replace(keyword, '-', '_');
  return keyword;
}

}  // namespace

void refuse(std::string_view name, std::string_view wanted, py::handle value) {
  throw Refusal(std::string(name) + " takes " + std::string(wanted) + ", not " +
                excerpt(Text(py::repr(value)).view()) + ".");
}

Text::Text(py::handle value) : owner_(py::reinterpret_borrow<py::object>(value)) {
  if (value.is_none() || (PyFloat_Check(value.ptr()) && std::isnan(PyFloat_AS_DOUBLE(value.ptr()))))
    return;
  if (PyUnicode_Check(value.ptr())) {
    Py_ssize_t size = 0;
    if (const char* bytes = PyUnicode_AsUTF8AndSize(value.ptr(), &size)) {
      view_ = {bytes, static_cast<std::size_t>(size)};
      return;
    }
    PyErr_Clear();
    owner_ = value.attr("encode")("utf-8", "replace");
  }
  if (!PyBytes_Check(owner_.ptr())) refuse("An answer", "a text", value);
  view_ = {PyBytes_AS_STRING(owner_.ptr()),
           static_cast<std::size_t>(PyBytes_GET_SIZE(owner_.ptr()))};
}

py::str to_str(std::string_view text) {
  PyObject* decoded =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (decoded == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::str>(decoded);
}

py::tuple items_of(py::handle values, std::string_view what) {
  py::object items = plain(values);
  if (!py::isinstance<py::iterable>(items) || PyUnicode_Check(items.ptr()) ||
      PyBytes_Check(items.ptr()) || PyDict_Check(items.ptr())) {
    refuse(what, "a list", values);
  }
  return items;
}

std::vector<Text> texts_from(py::handle answers, std::size_t count) {
  std::vector<Text> texts;
  for (const py::handle answer : items_of(answers, "answers")) texts.emplace_back(answer);
  if (texts.size() != count) throw Refusal("There must be as many answers as hands.");
  return texts;
}

std::string spell_numbers(py::handle numbers) {
  std::string text;
  if (PyUnicode_Check(numbers.ptr())) {
    text = Text(numbers).view();
    // A list that went through CSV or JSON as a text.
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    return text;
  }
  for (const py::handle item : items_of(numbers, "A hand")) text.append(spell(item)).append(" ");
  return text;
}

Puzzle puzzle_from(py::handle cards, py::handle target, const Rules& rules, Limits limits) {
  Puzzle puzzle{.rules = rules};
  if (!target.is_none()) puzzle.rules.target = target_from(target);
  if (!read_ints(cards, puzzle.cards)) {
    puzzle.cards.clear();
    if (!read_ints(plain(cards), puzzle.cards)) {
      return accepted(read_cards(spell_numbers(cards), puzzle.rules, limits));
    }
  }
  if (const auto fault = find_fault(puzzle, limits)) throw Refusal(*fault);
  return puzzle;
}

std::vector<Puzzle> puzzles_from(py::handle hands, py::handle targets, const Rules& rules,
                                 Limits limits) {
  const py::tuple each_hand = items_of(hands, "hands");
  const py::tuple each_target = targets.is_none() ? py::tuple() : items_of(targets, "targets");
  if (!targets.is_none() && each_target.size() != each_hand.size()) {
    throw Refusal("There must be as many targets as hands.");
  }
  std::vector<Puzzle> puzzles;
  puzzles.reserve(each_hand.size());
  try {
    for (std::size_t at = 0; at < each_hand.size(); ++at) {
      const py::object target = targets.is_none() ? py::none() : py::object(each_target[at]);
      puzzles.push_back(puzzle_from(each_hand[at], target, rules, limits));
    }
  } catch (const Refusal& refusal) {
    if (each_hand.size() == 1) throw;
    throw Refusal("Hand " + std::to_string(puzzles.size()) + ": " + refusal.what());
  }
  return puzzles;
}

py::object Keywords::take(const std::string& name) {
  if (left_.empty()) return py::none();
  const py::str key(name);
  if (!left_.contains(key)) return py::none();
  py::object value = left_[key];
  if (PyDict_DelItem(left_.ptr(), key.ptr()) != 0) throw py::error_already_set();
  return value;
}

bool Keywords::flag(const std::string& name) {
  const py::object value = take(name);
  if (value.is_none() || value.is(py::bool_(false))) return false;
  const std::string word = spell(value);
  if (word != "True" && word != "False" && word != "1" && word != "0") {
    refuse(name, "True or False", value);
  }
  return word == "True" || word == "1";
}

std::optional<std::uint64_t> Keywords::whole(const std::string& name, std::uint64_t highest) {
  const py::object value = take(name);
  if (value.is_none()) return std::nullopt;
  const std::string digits = spell(value);
  std::uint64_t number = 0;
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc{} || stop != digits.data() + digits.size() || number > highest) {
    refuse(name, "a whole number from 0 to " + std::to_string(highest), value);
  }
  return number;
}

std::optional<std::int64_t> Keywords::signed_whole(const std::string& name, std::int64_t highest) {
  const py::object value = take(name);
  if (value.is_none()) return std::nullopt;
  const auto number = read_target(spell(value));
  if (number && std::abs(*number) <= highest) return *number;
  refuse(name, "a whole number from " + std::to_string(-highest) + " to " + std::to_string(highest),
         value);
}

std::optional<double> Keywords::decimal(const std::string& name, double highest) {
  const py::object value = take(name);
  if (value.is_none()) return std::nullopt;
  const double number = PyFloat_AsDouble(value.ptr());
  if (number >= 0 && number <= highest) return number;
  PyErr_Clear();
  refuse(name, "a number from 0 to " + std::to_string(static_cast<std::int64_t>(highest)), value);
}

std::optional<std::string> Keywords::text(const std::string& name) {
  const py::object value = take(name);
  return value.is_none() ? std::nullopt : std::optional(spell(value));
}

Budget Keywords::budget() {
  constexpr std::uint64_t most_threads = 1024;
  Budget budget{.threads = static_cast<unsigned>(whole("threads", most_threads).value_or(1))};
  if (const auto seconds = decimal("timeout", 1e9)) {
    budget.timeout = std::chrono::duration_cast<std::chrono::nanoseconds>(
        std::chrono::duration<double>(*seconds));
  }
  return budget;
}

Language Keywords::language() {
  const auto code = text("lang");
  if (!code) return Language::english;
  std::string codes;
  for (const Language each : languages()) {
    if (code_of(each) == *code) return each;
    codes.append(" ").append(code_of(each));
  }
  refuse("lang", "one of" + codes, to_str(*code));
}

CheckOptions Keywords::check_options() {
  CheckOptions options{.allow_negation = flag("allow_negation"),
                       .extract = flag("extract"),
                       .budget = budget(),
                       .steps = flag("steps")};
  if (const auto marker = text("require")) {
    options.require = read_marker(*marker);
    if (!options.require) refuse("require", "one of tag label box", to_str(*marker));
  }
  return options;
}

TraceOptions Keywords::trace_options() {
  const std::string search = text("search").value_or("dfs");
  const auto known = trace_search_names.find(search);
  if (!known) refuse("A trace's search", "one of direct dfs bfs", to_str(search));
  return {*known, whole("seed", std::numeric_limits<std::uint64_t>::max()).value_or(0),
          whole("max_lines", most_trace_lines), language()};
}

Rules Keywords::rules() {
  Rules rules;
  if (left_.empty()) return rules;
  if (const py::object target = take("target"); !target.is_none()) {
    rules.target = accepted(read_target(spell(target)));
  }
  for (const RuleField& rule : rule_fields()) {
    const std::string keyword = keyword_of(rule);
    if (rule.kind == RuleField::Kind::toggle) {
      rule.set(rules, flag(keyword) ? 1 : 0);
    } else if (const auto value = text(keyword); value && !rule.read(*value, rules)) {
      std::string wanted = rule.choices.empty() ? "a whole number" : "one of";
      for (const RuleChoice& choice : rule.choices) wanted.append(" ").append(choice.name);
      refuse(keyword, wanted, to_str(*value));
    }
  }
  if (flag("countdown")) rules = with_countdown(rules);
  if (const auto fault = find_contradiction(rules)) throw Refusal(*fault);
  if (left_.empty()) return rules;
  std::string known;
  for (const std::string& keyword : rule_keywords()) known.append(" ").append(keyword);
  throw Refusal("There is no option " + excerpt(spell(left_.begin()->first)) +
                " here. The rules are:" + known + ".");
}

py::dict keywords_of(const Rules& rules) {
  py::dict keywords;
  for (const RuleField& rule : rule_fields()) {
    py::object value = py::str(rule.print(rules));
    if (rule.kind == RuleField::Kind::number) value = py::int_(rule.get(rules));
    if (rule.kind == RuleField::Kind::toggle) value = py::bool_(rule.get(rules) != 0);
    keywords[py::str(keyword_of(rule))] = value;
  }
  return keywords;
}

std::vector<std::string> rule_keywords() {
  std::vector<std::string> keywords;
  for (const RuleField& rule : rule_fields()) keywords.push_back(keyword_of(rule));
  keywords.emplace_back("countdown");
  return keywords;
}

}  // namespace make24::python
