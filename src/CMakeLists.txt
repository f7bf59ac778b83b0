# Every layer, in order. Each may include the headers of those that it uses, directly or not.

find_package(Boost 1.74 QUIET)
find_package(fmt QUIET)
find_package(hwy QUIET)
find_package(Threads REQUIRED)

# Whoever builds the library or the Python package may never have seen the project's set-up.
block()
  set(packages Boost fmt hwy)
  set(names "Boost's headers" "{fmt}" Highway)
  set(in_debian libboost-dev libfmt-dev libhwy-dev)
  set(in_conda libboost-headers fmt libhwy)
  foreach(package name debian conda IN ZIP_LISTS packages names in_debian in_conda)
    if(NOT ${package}_FOUND)
      string(APPEND missing "  ${name}: apt install ${debian}, or conda install ${conda}\n")
    endif()
  endforeach()
  if(missing)
    message(FATAL_ERROR "make24 cannot be built without:\n${missing}")
  endif()
endblock()

make24_common_headers(make24_headers)

# ---- The engine: no window, file or database.

make24_layer(platform)
make24_layer(engine/text HOT LINKS Boost::headers)
make24_layer(engine/expression HOT USES engine/text)
make24_layer(engine/puzzle USES engine/expression)
make24_layer(engine/solver USES platform engine/puzzle LINKS hwy::hwy Threads::Threads)
make24_layer(engine/positions USES engine/solver)
make24_layer(engine/referee HOT USES engine/positions)
make24_layer(engine/coach USES engine/positions)
make24_layer(engine/dealing USES engine/coach)
make24_layer(engine/training HOT USES engine/coach engine/referee)

make24_add_catalogues(make24_engine_text ${PROJECT_SOURCE_DIR}/locales ${MAKE24_TRANSLATIONS})

# Each file of the platform is an object of its own, and a build has only those that it can use.
set_target_properties(make24_platform PROPERTIES UNITY_BUILD OFF)
get_target_property(unused make24_platform SOURCES)
set(used posix/)
if(WIN32)
  set(used windows/)
endif()
if(EMSCRIPTEN OR NOT MAKE24_APPS)
  string(APPEND used "(encoding|memory)")
endif()
list(FILTER unused EXCLUDE REGEX "/platform/${used}")
set_source_files_properties(${unused} PROPERTIES HEADER_FILE_ONLY ON)

# The solver's inner loops. The site's download leaves less room for speed.
set(fastest $<IF:$<PLATFORM_ID:Emscripten>,-Os,-O3>)
foreach(name IN ITEMS derivations formula last_steps quick value_tables)
  set_source_files_properties(engine/solver/${name}.cpp PROPERTIES
                              COMPILE_OPTIONS $<$<CONFIG:Release>:${fastest}>)
endforeach()
# Their private types would clash, or make GCC warn, in one file with the others.
foreach(name IN ITEMS forms join sieve)
  set_source_files_properties(engine/solver/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()

# The published library is all of the above in one file, behind the headers in include/.
add_library(make24 STATIC)
add_library(make24::make24 ALIAS make24)
get_property(engine GLOBAL PROPERTY MAKE24_LAYERS)
foreach(layer IN LISTS engine)
  make24_layer_target(target ${layer})
  target_sources(make24 PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()
target_compile_features(make24 PUBLIC cxx_std_23)
target_include_directories(make24 PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(make24 PRIVATE fmt::fmt hwy::hwy Threads::Threads)

if(NOT MAKE24_APPS)
  return()
endif()

# ---- What only the programs and the site need.

find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_library(CSV_LIBRARY csv REQUIRED)
# Linked statically, since every shared library delays the start of every command.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp REQUIRED)

make24_layer(files HOT USES engine/referee
             LINKS ${CSV_LIBRARY} ${UTF8PROC_LIBRARY} PkgConfig::libzip pugixml::pugixml ZLIB::ZLIB)
make24_layer(play/game USES engine/dealing engine/referee)
make24_layer(play/household USES files play/game
             LINKS nlohmann_json::nlohmann_json SQLiteCpp SQLite::SQLite3)
make24_layer(school USES files play/game)
make24_layer(draw USES school LINKS ${QRCODEGEN_LIBRARY})
make24_layer(present/protocol USES files LINKS nlohmann_json::nlohmann_json)
make24_layer(present/table USES draw present/protocol)
make24_layer(present/game USES play/household present/table)
make24_layer(present/tools USES present/table)

if(EMSCRIPTEN)
  return()
endif()

# ---- What needs a disk or a network.

if(WIN32)
  target_link_libraries(make24_platform PUBLIC iphlpapi mswsock ws2_32)
else()
  pkg_check_modules(libedit REQUIRED IMPORTED_TARGET GLOBAL libedit)
  target_link_libraries(make24_platform PUBLIC PkgConfig::libedit)
endif()

make24_layer(native/store USES play/household school)

if(MAKE24_INTERFACE)
  make24_layer(native/server USES platform engine/text LINKS Threads::Threads)
  # Beast takes far longer to build at a higher level, for no gain that a class would notice. Asio
  # 1.74 would use std::result_of, which C++20 removed and libc++ no longer has.
  set_source_files_properties(native/server/server.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS $<IF:$<CONFIG:Release>,-O1,-O0>
                              COMPILE_DEFINITIONS BOOST_ASIO_HAS_STD_INVOKE_RESULT)
endif()
