add_executable(difficulty-probe difficulty_probe.cpp)
target_link_libraries(difficulty-probe PRIVATE make24_coach)
