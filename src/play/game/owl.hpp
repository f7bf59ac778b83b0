#pragma once

#include <cstdint>

#include "engine/puzzle/random.hpp"
#include "engine/text/message.hpp"
#include "play/game/record.hpp"

// The owl as an opponent. docs/journey.md gives the model, and the simulation that tests it.
namespace make24 {

enum class OwlSpeed : std::uint8_t { sleepy, clever, quick };

/// The owl's name at that speed.
Message to_message(OwlSpeed speed);

/// How long the owl usually thinks about the round's hand, in whole seconds.
Duration usual_time(OwlSpeed speed, const RoundRecord& round);

/// What the owl does with one hand.
struct OwlTry {
  Duration time{};
  bool misses = false;
};

OwlTry owl_tries(OwlSpeed speed, const RoundRecord& round, Random& random);

}  // namespace make24
