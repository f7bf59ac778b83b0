#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace make24 {

inline constexpr const char* loopback_address = "127.0.0.1";

/// Whether listening there is listening on every network: `0.0.0.0` or `::`.
bool is_every_address(const std::string& address);

/// Where others reach a server that listens there, like `http://192.168.1.20:2424`. The likeliest
/// network comes first, and loopback only if there is no other.
std::vector<std::string> origins_of(const std::string& address, std::uint16_t port);

}  // namespace make24
