#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <string_view>

#include "cli/invocation.hpp"

namespace make24::cli {

/// A progress line on a terminal's standard error. Results are printed through it too, so that the
/// two never mix. Any thread may call this.
class ProgressLine {
 public:
  /// What to do if standard error is not a terminal: stay silent, or log a line every few seconds,
  /// which suits work that prints no results on the way.
  enum class Elsewhere : std::uint8_t { silent, logged };

  explicit ProgressLine(const Invocation& invocation, Elsewhere elsewhere = Elsewhere::silent);

  /// The share of the present hand's search that is done.
  void show_search(double share);
  /// Any other line. It is skipped if the last one is only a moment old.
  void show(const Message& line);
  /// Prints results at once. `rows` counts all rows so far.
  void print(std::string_view results, std::size_t rows);
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  bool is_due() const { return wanted_ && Clock::now() >= due_; }
  Clock::duration interval() const;
  void draw(const Message& line);
  void erase();

  Language language_;
  bool on_a_terminal_;
  bool wanted_;
  bool shares_terminal_;
  std::mutex drawing_;
  Clock::time_point due_;
  bool drawn_ = false;
  std::size_t rows_ = 0;
};

}  // namespace make24::cli
