#pragma once

#include <pybind11/pybind11.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/puzzle/cards.hpp"
#include "engine/text/message.hpp"
#include "engine/training/search_trace.hpp"
#include "make24/check.hpp"

namespace make24::python {

namespace py = pybind11;

/// Becomes `make24.Error`.
struct Refusal : std::runtime_error {
  explicit Refusal(const std::string& cause) : std::runtime_error(cause) {}
  explicit Refusal(const Error& error) : std::runtime_error(describe(error)) {}
};

/// Says what the argument takes, and what it was given.
[[noreturn]] void refuse(std::string_view name, std::string_view wanted, py::handle value);

template <class T>
T accepted(Result<T> result) {
  if (!result) throw Refusal(result.error());
  return std::move(*result);
}

/// The UTF-8 of a `str` or `bytes`, which stays valid without the GIL while this lives.
class Text {
 public:
  /// `None` and the NaN of pandas are blank. A lone surrogate becomes a question mark.
  explicit Text(py::handle value);

  std::string_view view() const { return view_; }

 private:
  py::object owner_;
  std::string_view view_;
};

/// Any bytes that are not UTF-8 are replaced.
py::str to_str(std::string_view text);

/// The items of a list, array or the like, as a tuple, which no other thread can change.
py::tuple items_of(py::handle values, std::string_view what);

/// One text for each of `count` hands.
std::vector<Text> texts_from(py::handle answers, std::size_t count);

/// Numbers as one text, from a text or from items.
std::string spell_numbers(py::handle numbers);

/// With a `target` of `None`, the rules keep theirs.
Puzzle puzzle_from(py::handle cards, py::handle target, const Rules& rules, Limits limits);

/// A puzzle for each hand. `targets` is `None`, or has an item for each.
std::vector<Puzzle> puzzles_from(py::handle hands, py::handle targets, const Rules& rules,
                                 Limits limits);

/// A call's keywords. Each is taken once, and `None` counts as not given.
class Keywords {
 public:
  explicit Keywords(const py::dict& given) : left_(given.attr("copy")()) {}

  bool flag(const std::string& name);
  std::optional<std::uint64_t> whole(const std::string& name, std::uint64_t highest);
  std::optional<std::int64_t> signed_whole(const std::string& name, std::int64_t highest);
  std::optional<double> decimal(const std::string& name, double highest);
  std::optional<std::string> text(const std::string& name);

  /// From `timeout` and `threads`.
  Budget budget();
  Language language();
  CheckOptions check_options();
  TraceOptions trace_options();
  /// Takes all that are left, and refuses any that is not a rule.
  Rules rules();

 private:
  py::object take(const std::string& name);

  py::dict left_;
};

/// The rules as `Keywords::rules` takes them.
py::dict keywords_of(const Rules& rules);

/// The rules' keywords, which are their flags without the dashes in front.
std::vector<std::string> rule_keywords();

}  // namespace make24::python
