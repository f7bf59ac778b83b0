# What bench/solver.py compares the solver with.
add_executable(baseline baseline.cpp)
