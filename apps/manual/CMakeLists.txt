# Writes the man pages, completions and menu entry during the build, with make24's commands inside.
add_executable(make24_manual_writer "$<FILTER:$<TARGET_OBJECTS:make24_cli>,EXCLUDE,/main\\.cpp>")
make24_add_code(make24_manual_writer ${CMAKE_CURRENT_SOURCE_DIR} USES native/store SEES cli)
set_target_properties(make24_manual_writer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(make24_manual_writer PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
target_link_libraries(make24_manual_writer PRIVATE $<TARGET_PROPERTY:make24_cli,LINK_LIBRARIES>)

set(manual ${PROJECT_BINARY_DIR}/manual)
file(MAKE_DIRECTORY ${manual})
add_custom_command(OUTPUT ${manual}/man/man1/make24.1 COMMAND make24_manual_writer
                   DEPENDS make24_manual_writer WORKING_DIRECTORY ${manual})
add_custom_target(make24_manual ALL DEPENDS ${manual}/man/man1/make24.1)
install(DIRECTORY ${manual}/ TYPE DATA PATTERN applications EXCLUDE)
