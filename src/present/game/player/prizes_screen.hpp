#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/household/prizes.hpp"
#include "present/protocol/fields.hpp"

namespace make24 {

inline std::span<const std::string_view> choices(PrizeKind /*any*/) {
  return prize_kind_names.names;
}

struct PrizeView {
  PrizeKind kind = PrizeKind::hat;
  std::string key;
  Message title;
  int stars = 0;  ///< That it takes.
  bool is_earned = false;
  MAKE24_FIELDS(PrizeView, kind, key, title, stars, is_earned)
};

struct RankView {
  Message title;
  int stars = 0;     ///< The player's.
  Message next;      ///< How far the next rank is.
  double share = 1;  ///< Of the way there.
  MAKE24_FIELDS(RankView, title, stars, next, share)
};

struct RankStep {
  Message title;
  int stars = 0;
  bool is_earned = false;
  MAKE24_FIELDS(RankStep, title, stars, is_earned)
};

/// "prizes.show".
struct PrizesScreen {
  RankView rank;
  std::vector<RankStep> ranks;
  std::vector<PrizeView> prizes;
  MAKE24_FIELDS(PrizesScreen, rank, ranks, prizes)
};

}  // namespace make24
