#include "cli/batches.hpp"

#include <utility>

#include "engine/solver/parallel.hpp"

namespace make24::cli {

Batches::Batches(const Invocation& invocation, Work work, Interrupt& interrupt,
                 ProgressLine& progress)
    : work_(std::move(work)),
      interrupt_(interrupt),
      progress_(progress),
      rows_(invocation, options_for(invocation)) {}

TableOptions Batches::options_for(const Invocation& invocation) {
  TableOptions options = table_options(invocation);
  options.before_waiting = [this] { catch_up(); };
  return options;
}

void Batches::run(unsigned threads) {
  most_unwritten_ = std::size_t{4} * threads;
  on_threads(threads, [this] {
    try {
      take_turns();
    } catch (...) {
      const std::scoped_lock lock(writing_);
      failure_ = std::current_exception();
      interrupt_.stop();
      written_.notify_all();
    }
  });
  if (failure_) std::rethrow_exception(failure_);
}

void Batches::take_turns() {
  for (Batch batch; read(batch);) answer(batch);
}

bool Batches::read(Batch& batch) {
  const std::scoped_lock lock(reading_);
  if (batches_read_ > most_unwritten_) wait_until_written(batches_read_ - most_unwritten_);
  being_read_ = &batch;
  for (std::size_t weight = 0; weight < full_weight && !ended_ && !interrupt_.stopped();) {
    const Row* row = rows_.next();
    interrupt_.set_idle(false);
    ended_ = row == nullptr;
    if (ended_) break;
    if (batch.size == batch.rows.size()) batch.rows.emplace_back();
    // Copying a whole row would take a fifth of the time of a small hand.
    Row& copy = batch.rows[batch.size++];
    if (row->fault.empty()) {
      if (!copy.fault.empty()) copy = {};
      copy.puzzle = row->puzzle;
      weight += work_.weigh(row->puzzle);
    } else {
      copy = *row;
      weight += full_weight / 8;  // Its id may be long.
    }
  }
  if (batch.size > 0) batch.number = batches_read_++;
  return batch.size > 0;
}

void Batches::answer(Batch& batch) {
  Answers answers{.rows = std::exchange(batch.size, 0)};
  answers.text.reserve(32 * answers.rows);
  for (const Row& row : std::span(batch.rows).first(answers.rows)) work_.answer(row, answers.text);

  const std::scoped_lock lock(writing_);
  early_.emplace(batch.number, std::move(answers));
  while (const auto next = early_.extract(batches_written_)) {
    ++batches_written_;
    rows_written_ += next.mapped().rows;
    progress_.print(next.mapped().text, rows_written_);
  }
  written_.notify_all();
}

/// Writes all answers so far when the input pauses, since its sender may be waiting for them.
void Batches::catch_up() {
  if (being_read_->size > 0) {
    being_read_->number = batches_read_++;
    answer(*being_read_);
  }
  wait_until_written(batches_read_);
  progress_.clear();
  interrupt_.set_idle(true);
}

void Batches::wait_until_written(std::size_t batches) {
  std::unique_lock lock(writing_);
  written_.wait(lock, [&] { return batches_written_ >= batches || failure_; });
}

}  // namespace make24::cli
