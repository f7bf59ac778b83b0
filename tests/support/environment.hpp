#pragma once

#include "session/environment.hpp"
#include "support/sandbox.hpp"

namespace make24 {

inline Environment environment_in(const Sandbox& sandbox) {
  return {.history_file = sandbox.path("history.db"),
          .settings_file = sandbox.path("settings.json"),
          .seed = 24,
          .steady_clock = [&sandbox] { return sandbox.elapsed(); },
          .calendar = [] { return Sandbox::noon(); }};
}

}  // namespace make24
