#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace make24 {

/// `2026-12-25`.
std::string print_date(std::chrono::year_month_day date);
std::optional<std::chrono::year_month_day> read_date(std::string_view text);

/// What the daily games are dealt from.
inline std::uint64_t seed_of(std::chrono::year_month_day date) {
  return static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count());
}

/// How many days in a row are among `days`. Today does not break a run, since it is not over.
int run_up_to(std::chrono::sys_days today, const auto& days) {
  auto day = days.contains(today) ? today : today - std::chrono::days(1);
  int run = 0;
  for (; days.contains(day); day -= std::chrono::days(1)) ++run;
  return run;
}

inline double in_seconds(std::chrono::milliseconds time) {
  return std::chrono::duration<double>(time).count();
}

/// `1:05`, in whole seconds.
std::string print_minutes(std::chrono::milliseconds time);

}  // namespace make24
