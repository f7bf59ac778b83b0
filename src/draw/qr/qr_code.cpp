#include "draw/qr/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace make24 {

std::vector<std::string> qr_code(const std::string& text) {
  constexpr std::size_t most_bytes = 2953;
  if (text.size() > most_bytes) return {};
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
