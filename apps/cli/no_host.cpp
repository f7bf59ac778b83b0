// Takes the place of apps/host in a build without the interface.

#include "host/show.hpp"

make24::host::Shown make24::host::show(const Launch& /*launch*/) { return Shown::not_built; }
