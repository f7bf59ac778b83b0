cmake_minimum_required(VERSION 3.25)
project(make24 VERSION 2.1.0 DESCRIPTION "The 24 game, exact and fast" LANGUAGES CXX)

include(CMakeDependentOption)
option(MAKE24_APPS "Build the command line (needs SQLite)" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(MAKE24_INTERFACE "Build the interface, the window and PDF worksheets" ON
                       MAKE24_APPS OFF)
cmake_dependent_option(MAKE24_TESTS "Build the tests and benchmarks" OFF MAKE24_APPS OFF)
option(MAKE24_PORTABLE "Build one program with the site inside; see the presets linux and windows" OFF)
option(MAKE24_FUZZ "Link the fuzzers; needs the flags of the fuzz preset" OFF)
option(MAKE24_WERROR "Treat warnings as errors" OFF)
option(MAKE24_UNITY "Compile each folder as one file, which halves the time of a full build" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# For programs as for libraries, so that both can use one precompiled header.
add_compile_options($<$<PLATFORM_ID:Linux,Darwin>:-fPIC>)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Options are aggregates whose callers name only the fields they change.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${MAKE24_WERROR}>:-Werror>)

if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOGDI)
  # GCC takes the stack to be aligned for AVX, which on Windows it is not.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

# In position-independent code, GCC would otherwise inline none of a library's own functions.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# The programs link what their layers have found.
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)

string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
string(REGEX MATCH "-fsanitize" MAKE24_SANITIZED "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")

include(GNUInstallDirs)
include(cmake/Embedding.cmake)
include(cmake/Layers.cmake)
include(packaging/credits.cmake)
file(GLOB MAKE24_TRANSLATIONS CONFIGURE_DEPENDS locales/*)
set(MAKE24_SITE ${PROJECT_SOURCE_DIR}/build/site)  # Where scripts/build-site.sh builds it.

# What ./run builds. Each program adds itself.
add_custom_target(programs)

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(bindings/wasm)
elseif(MAKE24_APPS)
  add_subdirectory(apps)
endif()
if(SKBUILD OR (MAKE24_TESTS AND MAKE24_INTERFACE AND NOT MAKE24_SANITIZED))
  add_subdirectory(bindings/python)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT SKBUILD)
  add_subdirectory(packaging)
endif()
if(MAKE24_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MAKE24_TESTS AND NOT MAKE24_SANITIZED)
  add_subdirectory(scripts)
  add_subdirectory(bench)
endif()
