#pragma once

#include <memory>
#include <string>

#include "files/formats/source.hpp"

namespace make24 {

/// A file, pipe or terminal; the path `-` is standard input. If it can't be opened, the first read
/// says why.
std::unique_ptr<ByteStream> open_input(const std::string& path);

}  // namespace make24
