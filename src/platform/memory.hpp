#pragma once

#include <cstddef>
#include <cstdint>

namespace make24::platform {

/// How many bytes of addresses this process may reserve, as `ulimit -v` sets it.
std::uint64_t most_address_bytes();

/// Asks for the block to be kept in large pages, which the system may ignore.
void prefer_large_pages(void* block, std::size_t bytes);

}  // namespace make24::platform
