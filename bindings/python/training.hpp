#pragma once

#include "arguments.hpp"

namespace make24::python {

/// Adds what plays and explores states.
void add_training(py::module_& module);

}  // namespace make24::python
