# The preset `wasm` reads this file before the rest of the project. It builds the libraries from
# the sources that scripts/build-site.sh gets, and makes `find_package` answer with them.
enable_language(C)
set(sources ${MAKE24_LIBRARY_SOURCES})
if(NOT EXISTS "${sources}/sqlitecpp")
  message(FATAL_ERROR "The libraries' sources are missing. Run scripts/build-site.sh.")
endif()
set(BUILD_SHARED_LIBS OFF)
# -flto is left out of the link, where it would only make Emscripten build its libraries once more.
add_compile_options(-fwasm-exceptions -msimd128 -flto)
# Type information would spell out the name of every lambda in a std::function.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
# A module has one thread, and never exits.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-threadsafe-statics;-fno-c++-static-destructors>")
add_link_options(-fwasm-exceptions -msimd128)
add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL FMT_HEADER_ONLY BOOST_NO_CXX98_FUNCTION_BASE)
# One mention of std::locale, or of a stream, adds tens of kilobytes to the download.
add_compile_definitions(FMT_STATIC_THOUSANDS_SEPARATOR=0 BOOST_LEXICAL_CAST_ASSUME_C_LOCALE)

foreach(package IN ITEMS boost fmt hwy nlohmann_json pkgconfig pugixml rapidjson sqlite3 sqlitecpp threads zlib)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config-version.cmake
       "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endforeach()
function(pkg_check_modules)
endfunction()

# The compiler must not see the rest of /usr/include, so these headers get a folder of their own.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder IN ITEMS boost fmt hwy nlohmann rapidjson)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
foreach(name IN ITEMS Boost::headers fmt::fmt hwy::hwy nlohmann_json::nlohmann_json Threads::Threads)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${name} INTERFACE ${headers})
endforeach()

# make24_library(NAME HEADER_FOLDER SOURCE_PATTERN... [EXCEPT regex])
function(make24_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 library "" EXCEPT "")
  list(TRANSFORM library_UNPARSED_ARGUMENTS PREPEND ${sources}/ OUTPUT_VARIABLE patterns)
  file(GLOB files ${patterns})
  if(library_EXCEPT)
    list(FILTER files EXCLUDE REGEX ${library_EXCEPT})
  endif()
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  target_include_directories(${name} SYSTEM PUBLIC ${sources}/${folder})
  target_compile_options(${name} PRIVATE -w)
endfunction()

make24_library(sqlite sqlitecpp/sqlite3 sqlitecpp/sqlite3/sqlite3.c)
set(unused AUTHORIZATION AUTOMATIC_INDEX AUTOVACUUM BETWEEN_OPTIMIZATION BLOB_LITERAL
           COMPILEOPTION_DIAGS DATETIME_FUNCS DEPRECATED EXPLAIN GET_TABLE INCRBLOB
           INTROSPECTION_PRAGMAS JSON LIKE_OPTIMIZATION LOAD_EXTENSION LOOKASIDE OR_OPTIMIZATION
           PROGRESS_CALLBACK SHARED_CACHE TRACE TRUNCATE_OPTIMIZATION UTF16 WAL XFER_OPT)
list(TRANSFORM unused PREPEND SQLITE_OMIT_)
target_compile_definitions(sqlite PRIVATE ${unused} SQLITE_OS_OTHER=1 SQLITE_THREADSAFE=0
                           SQLITE_TEMP_STORE=3 SQLITE_DEFAULT_MEMSTATUS=0 SQLITE_UNTESTABLE)
add_library(SQLite::SQLite3 ALIAS sqlite)

make24_library(SQLiteCpp sqlitecpp/include sqlitecpp/src/*.cpp)
target_compile_definitions(SQLiteCpp PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
target_compile_features(SQLiteCpp PRIVATE cxx_std_23)
target_link_libraries(SQLiteCpp PUBLIC sqlite)
set_target_properties(SQLiteCpp PROPERTIES UNITY_BUILD ON)

make24_library(csv libcsv libcsv/libcsv.c)
set(CSV_LIBRARY csv)

make24_library(utf8proc utf8proc utf8proc/utf8proc.c)
set(UTF8PROC_LIBRARY utf8proc)

make24_library(qrcodegen qr-code-generator/cpp qr-code-generator/cpp/qrcodegen.cpp)
file(CREATE_LINK ${sources}/qr-code-generator/cpp ${headers}/qrcodegen SYMBOLIC)
set(QRCODEGEN_LIBRARY qrcodegen)

make24_library(pugixml pugixml/src pugixml/src/pugixml.cpp)
add_library(pugixml::pugixml ALIAS pugixml)

make24_library(zlib zlib zlib/*32.c zlib/deflate.c zlib/inf*.c zlib/trees.c zlib/zutil.c)
add_library(ZLIB::ZLIB ALIAS zlib)

# libzip's own CMake would spend a minute finding out these few facts.
set(generated ${PROJECT_BINARY_DIR}/libzip)
block()
  foreach(fact IN ITEMS FILENO FSEEKO FTELLO LOCALTIME_R SNPRINTF STDBOOL_H STRCASECMP STRDUP
                        STRINGS_H STRTOLL STRTOULL UNISTD_H)
    set(HAVE_${fact} ON)
  endforeach()
  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T 4)
  configure_file(${sources}/libzip/cmake-config.h.in ${generated}/config.h)
  configure_file(/usr/include/zipconf.h ${generated}/public/zipconf.h COPYONLY)

  # It keeps its errors' kinds and texts in the comments of its header.
  file(STRINGS ${sources}/libzip/lib/zip.h errors REGEX "^#define ZIP_ER_")
  list(TRANSFORM errors REPLACE ".*/\\* [NSZ] (.*) \\*/" "\"\\1\"" OUTPUT_VARIABLE texts)
  list(TRANSFORM errors REPLACE ".*/\\* ([NSZ]) .*" "\\1" OUTPUT_VARIABLE kinds)
  list(LENGTH errors count)
  list(JOIN texts ", " texts)
  list(JOIN kinds ", " kinds)
  file(CONFIGURE OUTPUT ${generated}/errors.c CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char* const _zip_err_str[] = {${texts}};
const int _zip_err_type[] = {${kinds}};
const int _zip_nerr_str = ${count};
]])
endblock()
make24_library(zip libzip/lib libzip/lib/*.c EXCEPT "(win32|winzip|uwp|crypto|bzip2|xz)[^/]*$")
target_sources(zip PRIVATE ${generated}/errors.c)
target_include_directories(zip PRIVATE ${generated} PUBLIC ${generated}/public)
target_link_libraries(zip PRIVATE zlib)
# Starting the compiler takes longer than one of its hundred files does. A few repeat names.
set_target_properties(zip PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
file(GLOB apart ${sources}/libzip/lib/zip_source_file_*.c ${sources}/libzip/lib/*_encode.c)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(PkgConfig::libzip ALIAS zip)
