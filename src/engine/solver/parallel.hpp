#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace make24 {

/// A smaller hand is solved in less time than it takes to start a thread.
inline constexpr std::size_t fewest_cards_for_threads = 8;

/// The number of threads that `Budget::threads` stands for, as far as the process has room for
/// them.
unsigned thread_count(unsigned wanted);

/// Calls `work`, which must not throw, on up to `threads` threads, including this one.
template <class Work>
void on_threads(std::size_t threads, const Work& work) {
  std::vector<std::jthread> helpers;
  for (std::size_t started = 1; started < threads; ++started) {
    try {
      helpers.emplace_back(work);
    } catch (const std::system_error&) {
      break;  // The threads that did start will do the work.
    }
  }
  work();
}

/// Runs tasks 0 to `count` - 1 and returns what the lowest successful one found, as one thread
/// would. Each thread calls `make_worker` for a function from a task to an optional Found. An
/// exception is passed on, unless a lower task succeeds.
template <class Found, class MakeWorker>
std::optional<Found> first_found(std::size_t count, unsigned threads,
                                 const MakeWorker& make_worker) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> end = count;
  std::mutex ending;
  std::optional<Found> first;
  std::exception_ptr failure;

  const auto end_at = [&](std::size_t task, std::optional<Found> found) {
    const std::scoped_lock lock(ending);
    if (task > end) return;
    end = task;
    failure = found ? nullptr : std::current_exception();
    first = std::move(found);
  };
  const auto work = [&] {
    std::size_t task = 0;
    try {
      auto worker = make_worker();
      while ((task = next++) < end) {
        if (auto found = worker(task)) end_at(task, std::move(found));
      }
    } catch (...) {
      end_at(task, std::nullopt);
    }
  };

  on_threads(std::min<std::size_t>(threads, count), work);
  if (failure) std::rethrow_exception(failure);
  return first;
}

/// A run of tasks.
struct Share {
  std::size_t number;
  std::size_t begin;
  std::size_t end;
};

/// Many shares per thread, so that uneven tasks even out.
inline std::size_t count_shares(std::size_t tasks, std::size_t threads) {
  return threads == 1 ? 1 : std::min(tasks, 128 * threads);
}

/// Calls `work` with a thread's number and a share, until all tasks are done or a call throws.
template <class Work>
void share_out(std::size_t tasks, std::size_t threads, const Work& work) {
  if (threads == 1) return work(0, Share{0, 0, tasks});
  const std::uint64_t shares = count_shares(tasks, threads);
  std::atomic<std::size_t> started = 0;
  first_found<bool>(shares, threads, [&] {
    return [&, thread = started++](std::size_t number) {
      const auto bound = [&](std::uint64_t at) {
        return static_cast<std::size_t>(at * tasks / shares);
      };
      work(thread, Share{number, bound(number), bound(number + 1)});
      return std::optional<bool>();
    };
  });
}

}  // namespace make24
