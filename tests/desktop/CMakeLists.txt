find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(desktop_tests ${sources})
target_include_directories(desktop_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(desktop_tests PRIVATE MAKE24_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(desktop_tests PRIVATE make24_desktop make24_desktopplugin Qt6::Test GTest::gtest)

add_test(NAME window COMMAND desktop_tests --gtest_brief=1 --gtest_filter=-*Tour*)
add_test(NAME window_tour COMMAND desktop_tests --gtest_brief=1 --gtest_filter=*Tour*)

get_target_property(lupdate Qt6::lupdate LOCATION)
add_test(NAME window_programs COMMAND Python3::Interpreter -B -m unittest discover -s ../desktop
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/cli)
set_tests_properties(window_programs PROPERTIES ENVIRONMENT
                     "MAKE24=$<TARGET_FILE:make24_cli>;LUPDATE=${lupdate}")
