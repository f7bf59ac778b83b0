find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
add_executable(make24_cli ${sources})
set_target_properties(make24_cli PROPERTIES OUTPUT_NAME make24)
target_include_directories(make24_cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS MAKE24_VERSION="${PROJECT_VERSION}")
# The parser runs once, and optimising CLI11 takes longer than compiling all the rest.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(make24_cli PRIVATE
  CLI11::CLI11
  make24_marking
  make24_referee
  make24_worksheet
  make24_tables
)
add_dependencies(programs make24_cli)
install(TARGETS make24_cli)
