#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "engine/positions/next_steps.hpp"
#include "make24/error.hpp"

namespace make24 {

/// Words a trace. Each line but the answer shows the numbers that are left.
class TraceLines {
 public:
  enum class Kind : std::uint8_t {
    step,
    dead_step,  ///< It leaves one or two numbers, which plainly cannot make the target.
    go_back,
    go_on,
    all_tried,
    rest_fails,  ///< The search is cut short, and would have found nothing.
  };

  explicit TraceLines(Language language) : language_(language) {}

  void add(Kind kind, const Step& step, const Position& left);
  void add(Kind kind, const Position& left);
  std::size_t count() const { return count_; }

  /// The whole text, with the answer as its last line and no line end after it.
  std::string with_answer(const std::optional<Expression>& solution) &&;

 private:
  Language language_;
  std::string text_;
  std::size_t count_ = 0;
};

}  // namespace make24
