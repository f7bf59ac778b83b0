# The host's header is visible even to a build without it, which has no_host.cpp in its place.
make24_program(make24_cli USES draw engine/training present/game native/store SEES host)
set_target_properties(make24_cli PROPERTIES OUTPUT_NAME make24)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS MAKE24_VERSION="${PROJECT_VERSION}")
set_source_files_properties(no_host.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                   HEADER_FILE_ONLY ${MAKE24_INTERFACE})
if(MAKE24_INTERFACE)
  target_link_libraries(make24_cli PRIVATE make24_host)
endif()
make24_gather_credits(credits)
file(CONFIGURE OUTPUT credits.inc CONTENT "R\"credits(@credits@)credits\"" @ONLY)
target_include_directories(make24_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
install(TARGETS make24_cli)
