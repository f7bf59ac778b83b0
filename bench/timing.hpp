#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <filesystem>
#include <functional>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

inline constexpr std::size_t timed_runs = 9;

/// Prints the median.
inline void report_time(std::string_view what, const std::function<void()>& work) {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  std::vector<std::pair<double, double>> times;
  while (times.size() < timed_runs) {
    const std::clock_t processor = std::clock();
    const auto start = std::chrono::steady_clock::now();
    work();
    times.emplace_back(Milliseconds(std::chrono::steady_clock::now() - start).count(),
                       1000.0 * static_cast<double>(std::clock() - processor) / CLOCKS_PER_SEC);
  }
  std::ranges::sort(times);
  const auto [wall, processor] = times[timed_runs / 2];
  fmt::print("{:<28}{:7.1f} ms, of which {:.1f} ms on the processor\n", what, wall, processor);
}

inline void in_scratch_folder(const std::function<void(const std::filesystem::path&)>& work) {
  const auto folder =
      std::filesystem::temp_directory_path() / fmt::format("make24-{}", std::random_device()());
  if (!create_directory(folder)) return in_scratch_folder(work);
  work(folder);
  remove_all(folder);
}
