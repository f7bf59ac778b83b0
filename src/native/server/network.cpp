#include "native/server/network.hpp"

#include <fmt/format.h>

#include <qrcodegen/qrcodegen.hpp>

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

std::vector<std::string> qr_code(const std::string& text) {
  // Low error correction suits a clean screen, and gives larger squares that scan from afar.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows;
  for (int y = 0; y < code.getSize(); ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < code.getSize(); ++x) row += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

}  // namespace make24
