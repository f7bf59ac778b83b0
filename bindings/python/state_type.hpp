#pragma once

#include <optional>

#include "arguments.hpp"
#include "engine/positions/state.hpp"

namespace make24::python {

/// When a state's oracle gives up.
using Timeout = decltype(Budget::timeout);

/// Adds `State` to the module.
void add_state_type(py::module_& module);

/// `solvable` spares the oracle its search.
py::object to_python(State state, Timeout timeout, std::optional<bool> solvable = std::nullopt);

/// The state in a `make24.State`, or null for any other value.
const State* state_in(py::handle value);

/// A state from cards, or from numbers that may be negative or fractions.
State state_from(py::handle numbers, const Rules& rules);

}  // namespace make24::python
