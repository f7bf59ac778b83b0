#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "engine/text/unicode.hpp"
#include "play/household/history/store.hpp"
#include "play/household/history/stored_round.hpp"

namespace make24 {

/// All that play takes from outside, so that each host, and each test, can supply its own.
struct Environment {
  std::shared_ptr<Store> store;
  std::uint64_t seed = 0;
  bool repeatable = false;  ///< Deals follow from the seed alone, not from earlier games too.
  std::function<Duration()> steady_clock;
  std::function<Timestamp()> calendar;
  /// Folds a name, so that names which differ only in case, spaces or Unicode form are equal. The
  /// host supplies it, so that the site can use the browser's Unicode tables.
  std::function<std::string(std::string_view)> likeness = ascii_lowercase;
  std::stop_token stop;  ///< The player wants to quit, so no search need finish.
};

}  // namespace make24
