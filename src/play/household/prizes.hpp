#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/text/catalogue.hpp"
#include "engine/text/names.hpp"

// What stars earn. Nothing is spent or lost: a rank or a prize is had from its number of stars on.
namespace make24 {

struct Rank {
  int stars = 0;
  Phrase title;
};

/// In rising order, from no stars.
std::span<const Rank> ranks();
const Rank& rank_at(int stars);

enum class PrizeKind : std::uint8_t { hat, card_back, face };
/// Each kind is a choice of the player, under this key.
inline constexpr Names<PrizeKind, 3> prize_kind_names{"hat", "card_back", "face"};

struct Prize {
  PrizeKind kind;
  std::string_view key;  ///< The choice's value.
  Phrase title;
  int stars = 0;
};

/// Also those that everyone has from the start. Those of one kind are in rising order.
std::span<const Prize> prizes();
/// Null if there is none.
const Prize* find_prize(PrizeKind kind, std::string_view key);

}  // namespace make24
