#include "native/server/network.hpp"

#include <fmt/format.h>

#include "platform/machine.hpp"

namespace make24 {

bool is_every_address(const std::string& address) {
  return address == "0.0.0.0" || address == "::";
}

std::vector<std::string> origins_of(const std::string& address, std::uint16_t port) {
  std::vector<std::string> origins =
      is_every_address(address) ? platform::network_addresses() : std::vector{address};
  if (origins.empty()) origins.emplace_back(loopback_address);
  for (std::string& origin : origins) {
    if (origin.contains(':')) origin = fmt::format("[{}]", origin);
    origin = fmt::format("http://{}:{}", origin, port);
  }
  return origins;
}

}  // namespace make24
