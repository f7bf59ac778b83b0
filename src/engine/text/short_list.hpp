#pragma once

#include <boost/container/small_vector.hpp>
#include <vector>

namespace make24 {

/// A vector that avoids the heap while it is short, for lists that are built for every answer.
/// WebAssembly uses std::vector, to keep the download small.
#ifdef __EMSCRIPTEN__
template <class T>
using ShortList = std::vector<T>;
#else
template <class T>
using ShortList = boost::container::small_vector<T, 6>;
#endif

}  // namespace make24
