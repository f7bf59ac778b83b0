# The icon, the version and the manifest of make24.exe.
enable_language(RC)
set(picture ${PROJECT_SOURCE_DIR}/packaging/make24.svg)
foreach(size IN ITEMS 16 24 32 48 64 256)
  list(APPEND drawings COMMAND rsvg-convert --width ${size} --output ${size}.png ${picture})
endforeach()
add_custom_command(OUTPUT make24.ico ${drawings}
  COMMAND icotool --create --output make24.ico 16.png 24.png 32.png 48.png 64.png --raw 256.png
  DEPENDS ${picture} VERBATIM)

configure_file(make24.rc make24.rc @ONLY)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/make24.rc)
set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS
                            "${CMAKE_CURRENT_BINARY_DIR}/make24.ico;${CMAKE_CURRENT_SOURCE_DIR}/make24.manifest")
add_library(make24_resources OBJECT ${resources})
set_target_properties(make24_resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(make24_cli PRIVATE make24_resources)
