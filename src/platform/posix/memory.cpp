#include "platform/memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>

namespace make24::platform {

std::uint64_t most_address_bytes() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
#ifdef __linux__
  getrlimit(RLIMIT_AS, &limit);
#endif
  return limit.rlim_cur;
}

void prefer_large_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  madvise(block, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace make24::platform
