#include "play/household/history/fresh_key.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cstdint>

namespace make24 {

std::string fresh_key() {
  std::uint64_t bits = 0;
  sqlite3_randomness(sizeof bits, &bits);
  return fmt::format("{:016x}", bits);
}

}  // namespace make24
