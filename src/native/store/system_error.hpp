#pragma once

#include "engine/text/message.hpp"

namespace make24 {

/// An `errno` as a phrase. Those that people meet with files are translated.
Message system_error_message(int error);

}  // namespace make24
