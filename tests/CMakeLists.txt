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

