#pragma once

#include <boost/container/small_vector.hpp>
#include <vector>

namespace make24 {

/// A list that takes nothing from the heap while it is short, for what is made anew for every
/// answer. The site's download has no room for the extra code.
#ifdef __EMSCRIPTEN__
template <class T>
using ShortList = std::vector<T>;
#else
template <class T>
using ShortList = boost::container::small_vector<T, 6>;
#endif

}  // namespace make24
