# make24-pseudo is make24 with one more PO file and one more line in LINGUAS, and no other change.
# Its own catalogues and interface take the place of those in the libraries.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_custom_command(OUTPUT ${locales}/LINGUAS
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pseudo.py ${PROJECT_SOURCE_DIR}/locales ${locales}
  DEPENDS pseudo.py ${MAKE24_TRANSLATIONS} VERBATIM)

make24_interface(pseudo_web ${locales} ${locales}/LINGUAS)
add_executable(make24-pseudo $<TARGET_OBJECTS:make24_cli> ${PROJECT_SOURCE_DIR}/src/engine/text/catalogue.cpp)
make24_add_catalogues(make24-pseudo ${locales} ${locales}/LINGUAS)
target_link_libraries(make24-pseudo PRIVATE pseudo_web $<TARGET_PROPERTY:make24_cli,LINK_LIBRARIES>)
