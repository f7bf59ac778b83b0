#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string_view>

#include "cli/invocation.hpp"

namespace make24::cli {

/// A line on a terminal's standard error that shows how long work is going. Results go through
/// here too, so that the two never mix. Any thread may call this.
class Progress {
 public:
  explicit Progress(const Invocation& invocation);

  /// The share of the present hand's search that is done.
  void show_search(double share);
  /// Prints results at once. `rows` counts all rows so far.
  void print(std::string_view results, std::size_t rows);
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  bool is_due() const { return wanted_ && Clock::now() >= due_; }
  void draw(const Message& line);
  void erase();

  Language language_;
  bool wanted_;
  bool shares_terminal_;
  std::mutex drawing_;
  Clock::time_point due_;
  bool drawn_ = false;
  std::size_t rows_ = 0;
};

}  // namespace make24::cli
