#pragma once

#include <cstdint>
#include <optional>

#include "engine/dealing/stock.hpp"
#include "engine/text/message.hpp"

namespace make24 {

/// Why a deal failed, with a sentence that says more than the error's own can.
struct DealError : Error {
  DealError(Error error);
  DealError(Error error, Message why);

  Message reason;
};

/// Why the stock can't have a single hand of this kind, if that is clear without a search.
std::optional<DealError> plain_shortage(const Stock& stock, bool solvable);

/// The error that only `found` hands of this kind exist, where `wanted` were asked for.
DealError shortage(const DealOptions& options, bool solvable, std::uint64_t wanted,
                   std::uint64_t found, bool estimated = false);

}  // namespace make24
