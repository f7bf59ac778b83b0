#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>

#include "play/game/record.hpp"
#include "play/household/history/memory_store.hpp"

namespace make24 {

/// A round of 3 3 8 8, without a key.
inline RoundRecord played(Ending ending, Duration time = std::chrono::seconds(20), int hints = 0) {
  return {.puzzle = {{3, 3, 8, 8}},
          .ending = ending,
          .time = time,
          .hints = hints,
          .level = Level::expert,
          .trait = Trait::fraction,
          .difficulty = 97.5,
          .strategy = "fraction",
          .hand_strategy = "fraction"};
}

/// A file from the home folder that a release left behind: `frozen("v1", "history.db")`.
inline std::string frozen(std::string_view release, std::string_view name) {
  const auto home =
      std::filesystem::path(MAKE24_SOURCE_DIR) / "tests/compatibility" / release / "home";
  std::ostringstream bytes;
  bytes << std::ifstream(home / name, std::ios::binary).rdbuf();
  return bytes.str();
}

inline std::shared_ptr<MemoryStore> frozen_store(std::string_view release) {
  auto store = std::make_shared<MemoryStore>();
  store->load(Store::Part::history, frozen(release, "history.db"));
  store->load(Store::Part::settings, frozen(release, "settings.json"));
  return store;
}

}  // namespace make24
