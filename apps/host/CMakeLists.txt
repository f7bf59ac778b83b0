# make24 links this in.
make24_interface(make24_web ${PROJECT_SOURCE_DIR}/locales ${MAKE24_TRANSLATIONS})
add_library(make24_host STATIC $<TARGET_OBJECTS:make24_web>)
make24_add_code(make24_host ${CMAKE_CURRENT_SOURCE_DIR}
                USES present/game present/tools native/store native/server)

set_source_files_properties(site_on_disk.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                        HEADER_FILE_ONLY ${MAKE24_PORTABLE})
if(MAKE24_PORTABLE)
  set(script ${PROJECT_SOURCE_DIR}/cmake/StaticFiles.cmake)
  add_custom_command(OUTPUT site.cpp
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${MAKE24_SITE} -DNAME=site_files -DOUTPUT=site.cpp -P ${script}
    DEPENDS ${MAKE24_SITE}/index.html ${script} VERBATIM)
  target_sources(make24_host PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/site.cpp)
endif()
