# make24 links this in.
make24_interface(make24_web ${PROJECT_SOURCE_DIR}/locales ${MAKE24_TRANSLATIONS})
add_library(make24_host STATIC $<TARGET_OBJECTS:make24_web>)
make24_add_code(make24_host ${CMAKE_CURRENT_SOURCE_DIR}
                USES present/game present/tools native/store native/server)
