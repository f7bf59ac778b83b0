cmake_minimum_required(VERSION 3.25)
project(make24 VERSION 1.0.0 DESCRIPTION "The 24 game, exact and fast" LANGUAGES CXX)

include(CMakeDependentOption)
option(MAKE24_APPS "Build the command line (needs SQLite)" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(MAKE24_QT "Build the window and worksheets (need Qt)" ON MAKE24_APPS OFF)
cmake_dependent_option(MAKE24_TESTS "Build the tests and benchmarks" OFF MAKE24_APPS OFF)
option(MAKE24_FUZZ "Link the fuzzers; needs the flags of the fuzz preset" OFF)
option(MAKE24_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Options are aggregates whose callers name only the fields they change.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${MAKE24_WERROR}>:-Werror>)

# In position-independent code, GCC would otherwise inline none of a library's own functions.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

include(GNUInstallDirs)
include(cmake/Layers.cmake)

if(MAKE24_QT)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Quick LinguistTools)
endif()

# What ./run builds. Each program adds itself.
add_custom_target(programs)

add_subdirectory(src)
if(MAKE24_APPS)
  add_subdirectory(apps)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
if(MAKE24_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(scripts)
  add_subdirectory(bench)
endif()
