find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp terminal_game/*.cpp)
add_executable(make24_cli ${sources})
set_target_properties(make24_cli PROPERTIES OUTPUT_NAME make24)
target_include_directories(make24_cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS MAKE24_VERSION="${PROJECT_VERSION}")
# The parser runs once, and optimising CLI11 takes longer than compiling all the rest.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(make24_cli PRIVATE
  CLI11::CLI11
  PkgConfig::libedit
  make24_marking
  make24_session
  make24_referee
  make24_worksheet
  make24_tables
)
add_dependencies(programs make24_cli)
install(TARGETS make24_cli)

# The man pages and shell completions come from a second program, with the same commands inside.
file(GLOB manual_sources CONFIGURE_DEPENDS manual/*.cpp)
add_executable(make24_manual_writer ${manual_sources}
               "$<FILTER:$<TARGET_OBJECTS:make24_cli>,EXCLUDE,/main\\.cpp>")
set_target_properties(make24_manual_writer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(make24_manual_writer PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(make24_manual_writer PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
target_link_libraries(make24_manual_writer PRIVATE $<TARGET_PROPERTY:make24_cli,LINK_LIBRARIES>)

set(manual ${PROJECT_BINARY_DIR}/manual)
file(MAKE_DIRECTORY ${manual})
add_custom_command(OUTPUT ${manual}/man/man1/make24.1 COMMAND make24_manual_writer
                   DEPENDS make24_manual_writer WORKING_DIRECTORY ${manual})
add_custom_target(make24_manual ALL DEPENDS ${manual}/man/man1/make24.1)
install(DIRECTORY ${manual}/ TYPE DATA)
