find_package(Boost 1.74 REQUIRED)
make24_layer(HOT LINKS fmt::fmt Boost::headers)

include(${PROJECT_SOURCE_DIR}/cmake/Catalogue.cmake)
make24_compile_catalogues(${CMAKE_CURRENT_BINARY_DIR}/catalogues.inc)
set_source_files_properties(catalogue.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
