find_package(GTest REQUIRED)

# Tests spend their time in the libraries; optimising their own code only slows the build.
add_compile_options(-O0)

make24_common_headers(test_headers <filesystem> <gtest/gtest.h>)
target_link_libraries(test_headers PRIVATE GTest::gtest)

# The tests in tests/LAYER become one program, which sees that layer and those it uses. A folder
# whose tests need more says so in a CMakeLists.txt of its own.
get_property(layers GLOBAL PROPERTY MAKE24_LAYERS)
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  string(REPLACE "/" "_" name ${layer})
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${name}_tests PRIVATE MAKE24_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE make24_${name} GTest::gtest_main)
  target_precompile_headers(${name}_tests REUSE_FROM test_headers)
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ${MAKE24_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()

add_subdirectory(fuzz)

# Each tests/cli/test_NAME.py tries the built command line from outside.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli cli/test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "^test_(.*)\\.py$" "cli_\\1" name ${script})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_property(TEST ${name} PROPERTY ENVIRONMENT MAKE24=$<TARGET_FILE:make24_cli>
               LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/cli/leaks.txt)
endforeach()

# The rest would find nothing more under a sanitizer, which Python could not even load.
if(MAKE24_SANITIZED)
  return()
endif()

# All our headers in one file, which compiles only if no two of them define the same name.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
     ${PROJECT_SOURCE_DIR}/src/*.hpp)
list(JOIN layers "|" built)
list(FILTER headers INCLUDE REGEX "^(${built})/")
list(FILTER headers EXCLUDE REGEX ^platform/windows/)
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
list(JOIN headers "" headers)
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${headers}")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
make24_use_layers(all_headers PRIVATE ${layers})

add_subdirectory(compatibility)

if(MAKE24_INTERFACE)
  add_subdirectory(language)
  add_subdirectory(web)

  # The package as the build leaves it, in the Python that it was built for.
  get_directory_property(python DIRECTORY ${PROJECT_SOURCE_DIR}/bindings/python DEFINITION Python_EXECUTABLE)
  add_test(NAME python COMMAND ${python} -B -m unittest WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()
