make24_gather_credits(credits)
file(WRITE ${PROJECT_BINARY_DIR}/credits.txt "${credits}")
if(WIN32 AND MAKE24_APPS)
  add_subdirectory(windows)
endif()

install(FILES ${PROJECT_BINARY_DIR}/credits.txt TYPE DOC RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh.md
              ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)

if(EMSCRIPTEN OR MAKE24_PORTABLE)
  return()
endif()

include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/make24)
install(TARGETS make24 EXPORT make24-targets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/make24 TYPE INCLUDE)
install(EXPORT make24-targets NAMESPACE make24:: DESTINATION ${config_folder})
write_basic_package_version_file(make24-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES make24-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/make24-config-version.cmake
        DESTINATION ${config_folder})

if(MAKE24_INTERFACE)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/manual/applications TYPE DATA)
  install(FILES make24.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

  # Where scripts/build-site.sh has built them. They carry credits of their own.
  install(DIRECTORY ${MAKE24_SITE} DESTINATION ${CMAKE_INSTALL_DATADIR}/make24 OPTIONAL)
  install(FILES ${PROJECT_SOURCE_DIR}/build/make24.html DESTINATION ${CMAKE_INSTALL_DATADIR}/make24 OPTIONAL)

  # Libraries are found by inspecting the programs. Fonts and programs come from the list.
  file(READ debian-packages.txt packages)
  string(REGEX MATCHALL "fonts-[a-z-]+|xdg-utils" unlinked "${packages}")
  list(JOIN unlinked ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The make24 authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION
    "A card game for practising arithmetic, in English and Chinese, with a command\nline and a C++ library that solve, check, rate and deal hands, print\nworksheets and serve a class.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libhwy-dev")
include(CPack)
