# What bench/solver.py compares the solver with.
add_executable(baseline baseline.cpp)

# The Progress page with 100,000 rounds.
add_executable(bench_progress progress.cpp)
make24_use_layers(bench_progress PRIVATE native/store present/game)

# A hand under many house rules.
add_executable(bench_dealing dealing.cpp)
make24_use_layers(bench_dealing PRIVATE play/game)

# The class book of a whole school year.
add_executable(bench_book book.cpp)
make24_use_layers(bench_book PRIVATE native/store present/game present/tools)
