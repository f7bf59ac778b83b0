# `make24 worksheet` runs this program, so that make24 itself starts without loading librsvg.
find_package(PkgConfig REQUIRED)
pkg_check_modules(librsvg REQUIRED librsvg-2.0>=2.52 cairo-pdf pangocairo)
make24_program(make24-worksheet USES engine/text)
target_link_libraries(make24-worksheet PRIVATE ${librsvg_LINK_LIBRARIES})
target_include_directories(make24-worksheet SYSTEM PRIVATE ${librsvg_INCLUDE_DIRS})
install(TARGETS make24-worksheet DESTINATION libexec/make24)
