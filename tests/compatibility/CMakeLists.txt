# A program that follows the latest release's manual.
add_executable(released_program v2/program.cpp)
target_link_libraries(released_program PRIVATE make24::make24)
add_test(NAME compatibility COMMAND released_program)
