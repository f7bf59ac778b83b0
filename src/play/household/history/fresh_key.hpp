#pragma once

#include <string>

namespace make24 {

/// For a player or a round. It follows from no seed, so that two devices never make the same.
std::string fresh_key();

}  // namespace make24
