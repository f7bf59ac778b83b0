#include "running.hpp"

#include <pybind11/pybind11.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

#include "engine/solver/parallel.hpp"

namespace make24::python {

void run_briefly(const std::function<void()>& work) {
  // Not RAII: Python may end a daemon thread as it retakes the GIL, which aborts in a destructor.
  std::exception_ptr failure;
  PyThreadState* state = PyEval_SaveThread();
  try {
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  PyEval_RestoreThread(state);
  if (failure) std::rethrow_exception(failure);
}

void run_patiently(Budget budget, const std::function<void(const Budget&)>& work) {
  std::packaged_task<void(const std::stop_token&)> task([&](const std::stop_token& stop) {
    budget.stop = stop;
    work(budget);
  });
  std::future<void> done = task.get_future();
  std::jthread worker(std::move(task));
  for (bool is_done = false; !is_done;) {
    run_briefly([&] {
      is_done = done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    });
    if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
  }
  done.get();
}

void run_search(std::size_t numbers, const Budget& budget,
                const std::function<void(const Budget&)>& work) {
  constexpr std::size_t most_in_a_moment = 6;
  if (numbers > most_in_a_moment) return run_patiently(budget, work);
  run_briefly([&] { work(budget); });
}

void run_batch(std::size_t count, const Budget& budget,
               const std::function<void(std::size_t, const Budget&)>& task) {
  run_patiently(budget, [&](Budget each) {
    const unsigned threads = thread_count(each.threads);
    each.threads = 1;
    // Tasks are handed out in runs, so that quick ones don't contend for the counter.
    const std::size_t run = std::clamp<std::size_t>(count / (std::size_t{16} * threads), 1, 64);
    first_found<bool>((count + run - 1) / run, threads, [&] {
      return [&](std::size_t first) -> std::optional<bool> {
        for (std::size_t at = first * run; at < std::min(count, (first + 1) * run); ++at) {
          if (each.stop.stop_requested()) return true;
          task(at, each);
        }
        return std::nullopt;
      };
    });
  });
}

}  // namespace make24::python
