#pragma once

#include <string>

namespace make24 {

/// A key for a player or a round. It does not depend on the seed, so devices never make the same.
std::string fresh_key();

}  // namespace make24
