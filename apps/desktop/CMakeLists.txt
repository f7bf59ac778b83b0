file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} models/*.?pp window.?pp)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} qml/*.qml)
set_source_files_properties(qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

# A library, so that the tests open the very window that players do. Screens are compiled when
# first shown: doing it ahead of time would double the build and save a few milliseconds.
qt_add_library(make24_desktop STATIC)
set_target_properties(make24_desktop PROPERTIES AUTOMOC ON)
qt_add_qml_module(make24_desktop
  URI Make24
  VERSION 1.0
  RESOURCE_PREFIX /
  OUTPUT_DIRECTORY Make24
  DEPENDENCIES QtQuick
  NO_CACHEGEN
  SOURCES ${sources}
  QML_FILES ${qml_files})
qt_add_translations(make24_desktop TS_FILES chinese.ts SOURCES ${qml_files}
                    LUPDATE_OPTIONS -locations none -no-obsolete LRELEASE_OPTIONS -silent)
target_include_directories(make24_desktop PUBLIC ${PROJECT_SOURCE_DIR}/apps PRIVATE models)
target_link_libraries(make24_desktop PUBLIC make24_session make24_marking make24_sheets Qt6::Quick)

add_executable(make24_window main.cpp)
set_target_properties(make24_window PROPERTIES OUTPUT_NAME make24-window)
target_link_libraries(make24_window PRIVATE make24_desktop make24_desktopplugin)
add_dependencies(programs make24_window)
install(TARGETS make24_window DESTINATION libexec/make24)
