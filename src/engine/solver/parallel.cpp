#include "engine/solver/parallel.hpp"

#include <cstdint>

#include "platform/memory.hpp"

namespace make24 {
namespace {

/// A thread reserves some 72 MB of addresses for its stack and its heap, however little it uses.
/// Under a limit such as `ulimit -v`, threads may take about a quarter of them.
std::uint64_t most_threads() {
#ifdef __EMSCRIPTEN__
  return 1;
#else
  constexpr std::uint64_t addresses_for_each = std::uint64_t{1} << 28U;
  return std::max<std::uint64_t>(1, platform::most_address_bytes() / addresses_for_each);
#endif
}

}  // namespace

unsigned thread_count(unsigned wanted) {
  if (wanted == 1) return 1;
  const unsigned threads = wanted != 0 ? wanted : std::max(1U, std::thread::hardware_concurrency());
  return static_cast<unsigned>(std::min<std::uint64_t>(threads, most_threads()));
}

}  // namespace make24
