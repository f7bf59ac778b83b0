#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "engine/solver/groups.hpp"
#include "engine/solver/signs.hpp"
#include "engine/solver/wording.hpp"

namespace make24 {

/// Writes wordings out with the cards of one hand.
class Scribe {
 public:
  explicit Scribe(const Groups& groups);

  /// In a signed hand, the wording must allow the target's sign.
  std::string write(const Wording& wording) const;

 private:
  static constexpr std::size_t width = 8;

  std::array<std::array<char, width>, 16> texts_{};
  std::array<std::uint8_t, 16> sizes_{};
  std::array<std::int64_t, max_cards> cards_{};
  std::optional<Signer> signer_;
};

}  // namespace make24
