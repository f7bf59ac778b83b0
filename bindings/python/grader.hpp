#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace make24::python {

/// In place of a verdict, for a claim of no solution that could not be tested.
inline constexpr std::string_view undecided = "gave_up";

/// `check` for rewards: the options are read once, and only an outcome's name comes back.
class Grader {
 public:
  explicit Grader(const py::dict& given);

  /// The verdicts, and then what else may come of a response.
  static std::vector<std::string_view> outcomes();

  py::object grade(py::handle cards, py::handle target, py::handle response) const;
  py::list grade_many(py::handle hands, py::handle targets, py::handle responses) const;
  bool is_in_format(py::handle cards, py::handle target, py::handle response) const;
  /// Whether these are a hand and a target.
  bool takes(py::handle cards, py::handle target) const;

 private:
  std::uint8_t outcome_of(const Puzzle& puzzle, const Text& text,
                          const CheckOptions& options) const;
  py::object name_of(std::uint8_t outcome, const Puzzle& puzzle, const Text& text) const;

  CheckOptions options_;
  CheckOptions hurried_;  // A short first try, with no thread to watch for Ctrl-C.
  bool starts_in_thinking_ = false;
  Rules rules_;
  py::list names_;
};

}  // namespace make24::python
