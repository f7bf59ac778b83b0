find_package(GTest REQUIRED)

# Tests spend their time in the libraries; optimising their own code only slows the build.
add_compile_options(-O0)

# The tests in tests/LAYER become one program, which sees that layer and those it uses.
function(make24_layer_tests layer)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${layer}_tests PRIVATE MAKE24_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${layer}_tests PRIVATE make24_${layer} GTest::gtest_main)
  add_test(NAME ${layer} COMMAND ${layer}_tests --gtest_brief=1)
endfunction()

foreach(layer IN ITEMS text expression puzzle solver referee coach tables marking worksheet game
                       history session)
  make24_layer_tests(${layer})
endforeach()
add_subdirectory(compatibility)
add_subdirectory(fuzz)

# Each tests/cli/test_NAME.py tries the built command line from outside.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli cli/test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "^test_(.*)\\.py$" "cli_\\1" name ${script})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT MAKE24=$<TARGET_FILE:make24_cli>)
endforeach()

if(MAKE24_QT)
  add_subdirectory(desktop)
endif()
