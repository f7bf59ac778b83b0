find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(Threads REQUIRED)

# The engine: no window, file or database.
make24_layer(text LINKS fmt::fmt)
make24_layer(expression USES text LINKS Boost::headers)
make24_layer(puzzle USES expression)
make24_layer(solver USES puzzle LINKS hwy::hwy Threads::Threads)
set_source_files_properties(
  puzzle/idea_pool.cpp solver/derivations.cpp solver/forms.cpp solver/formula.cpp solver/quick.cpp
  solver/tables.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
make24_layer(referee USES solver)
make24_layer(coach USES solver)

# The published library is those layers in one file, behind the headers in include/.
add_library(make24 STATIC)
add_library(make24::make24 ALIAS make24)
foreach(layer IN ITEMS text expression puzzle solver referee coach)
  target_sources(make24 PRIVATE $<TARGET_OBJECTS:make24_${layer}>)
endforeach()
target_compile_features(make24 PUBLIC cxx_std_23)
target_include_directories(make24 PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(make24 PRIVATE fmt::fmt hwy::hwy Threads::Threads)

if(NOT MAKE24_APPS)
  return()
endif()

# What only the programs need. None of it is installed.
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_library(CSV_LIBRARY csv REQUIRED)
make24_layer(tables USES puzzle
             LINKS ${CSV_LIBRARY} nlohmann_json::nlohmann_json PkgConfig::libzip pugixml::pugixml
                   ${CMAKE_DL_LIBS})
# tables/libzip.hpp loads it by this name; the linker leaves out a library that nothing calls.
file(REAL_PATH "${libzip_LINK_LIBRARIES}" libzip_file)
string(REGEX MATCH "libzip\\.so\\.[0-9]+" libzip_name ${libzip_file})
set_source_files_properties(tables/archive.cpp PROPERTIES
                            COMPILE_DEFINITIONS MAKE24_LIBZIP="${libzip_name}")
make24_layer(marking USES referee tables)
make24_layer(worksheet USES coach)

find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)

make24_layer(game USES coach referee)
make24_layer(history USES game tables LINKS SQLiteCpp SQLite::SQLite3)
make24_layer(session USES history)
