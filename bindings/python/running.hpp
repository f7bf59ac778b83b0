#pragma once

#include <cstddef>
#include <functional>

#include "make24/solve.hpp"

namespace make24::python {

// The engine runs without the GIL. No thread outlives a call, so a process may fork at any time.

/// For work that is over in moments.
void run_briefly(const std::function<void()>& work);

/// Runs the work on another thread, while this one watches for Ctrl-C. Ctrl-C stops the budget, and
/// is raised in Python once the work has ended.
void run_patiently(Budget budget, const std::function<void(const Budget&)>& work);

/// Runs the work briefly or patiently, depending on how many numbers the search has.
void run_search(std::size_t numbers, const Budget& budget,
                const std::function<void(const Budget&)>& work);

/// Runs tasks 0 to `count` - 1 as `run_patiently` does, on the budget's threads, one thread a task.
void run_batch(std::size_t count, const Budget& budget,
               const std::function<void(std::size_t, const Budget&)>& task);

}  // namespace make24::python
