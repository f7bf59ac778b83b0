#pragma once

#include <memory>
#include <utility>

#include "play/household/environment.hpp"
#include "play/household/history/memory_store.hpp"
#include "support/sandbox.hpp"

namespace make24 {

/// The sandbox's clock, and a store in memory. To restart, make another with the same store.
inline Environment environment_in(const Sandbox& sandbox,
                                  std::shared_ptr<Store> store = std::make_shared<MemoryStore>()) {
  return {.store = std::move(store),
          .seed = 24,
          .steady_clock = [&sandbox] { return sandbox.elapsed(); },
          .calendar = [] { return Sandbox::noon(); }};
}

}  // namespace make24
