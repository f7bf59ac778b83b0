#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "cli/interrupt.hpp"
#include "cli/progress_line.hpp"
#include "cli/rows.hpp"

namespace make24::cli {

/// Answers the rows of `--file` on several threads, in order and in constant memory. Each thread
/// in turn reads a batch, and then answers it while the others read theirs.
class Batches {
 public:
  /// Rows whose weights add up to this are a batch: about a millisecond of work.
  static constexpr std::size_t full_weight = 2048;

  struct Work {
    std::function<std::size_t(const Puzzle&)> weigh;
    /// Appends the result, on any thread. For a row without a fault, only `puzzle` is set.
    std::function<void(const Row&, std::string&)> answer;
  };

  Batches(const Invocation& invocation, Work work, Interrupt& interrupt, ProgressLine& progress);

  /// Returns at the end of the rows, or after Ctrl-C. Passes on what `answer` throws.
  void run(unsigned threads);
  const Rows& rows() const { return rows_; }

 private:
  struct Batch {
    std::vector<Row> rows;  // Reused between batches, to avoid allocations.
    std::size_t size = 0;
    std::size_t number = 0;
  };
  struct Answers {
    std::string text;
    std::size_t rows = 0;
  };

  TableOptions options_for(const Invocation& invocation);
  void take_turns();
  bool read(Batch& batch);
  void answer(Batch& batch);
  void catch_up();
  void wait_until_written(std::size_t batches);

  Work work_;
  Interrupt& interrupt_;
  ProgressLine& progress_;
  std::size_t most_unwritten_ = 0;

  std::mutex reading_;
  Rows rows_;
  Batch* being_read_ = nullptr;
  std::size_t batches_read_ = 0;
  bool ended_ = false;

  std::mutex writing_;
  std::condition_variable written_;
  std::map<std::size_t, Answers> early_;  // Finished batches that wait for earlier ones.
  std::size_t batches_written_ = 0;
  std::size_t rows_written_ = 0;
  std::exception_ptr failure_;
};

}  // namespace make24::cli
