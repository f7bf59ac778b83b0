# For what runs on other systems: the site, the portable programs and the wheels. This is read before
# the rest of the project. It builds the libraries from the sources that scripts/build-site.sh gets,
# and makes `find_package` answer with them.
enable_language(C)
set(sources ${MAKE24_LIBRARY_SOURCES})
if(NOT EXISTS "${sources}/sqlitecpp")
  message(FATAL_ERROR "The libraries' sources are missing. Run scripts/build-site.sh.")
endif()
set(BUILD_SHARED_LIBS OFF)
add_compile_definitions(FMT_HEADER_ONLY)
if(LINUX)
  # GCC 14 finds faults in the headers of fmt 9 that are not there.
  add_compile_options(-Wno-array-bounds -Wno-stringop-overflow)
endif()

foreach(package IN ITEMS boost fmt hwy nlohmann_json pkgconfig pugixml rapidjson sqlite3 sqlitecpp zlib)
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
foreach(name IN ITEMS Boost::headers fmt::fmt hwy::hwy nlohmann_json::nlohmann_json)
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
target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
add_library(SQLite::SQLite3 ALIAS sqlite)

make24_library(SQLiteCpp sqlitecpp/include sqlitecpp/src/*.cpp)
target_compile_definitions(SQLiteCpp PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
target_compile_features(SQLiteCpp PRIVATE cxx_std_23)
target_link_libraries(SQLiteCpp PUBLIC sqlite)
set_target_properties(SQLiteCpp PROPERTIES UNITY_BUILD ON)

make24_library(csv libcsv libcsv/libcsv.c)
set(CSV_LIBRARY csv)

make24_library(utf8proc utf8proc utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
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
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  if(WIN32)
    set(HAVE_LOCALTIME_R OFF)
  endif()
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
set(other_system win32)
if(WIN32)
  set(other_system unix|mkstemp|stdio_named)
endif()
make24_library(zip libzip/lib libzip/lib/*.c EXCEPT "(${other_system}|winzip|uwp|crypto|bzip2|xz)[^/]*$")
target_compile_definitions(zip PUBLIC ZIP_STATIC)
target_sources(zip PRIVATE ${generated}/errors.c)
target_include_directories(zip PRIVATE ${generated} PUBLIC ${generated}/public)
target_link_libraries(zip PRIVATE zlib)
# Starting the compiler takes longer than one of its hundred files does. A few repeat names.
set_target_properties(zip PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
file(GLOB apart ${sources}/libzip/lib/zip_source_file_*.c ${sources}/libzip/lib/*_encode.c)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(PkgConfig::libzip ALIAS zip)

if(LINUX AND MAKE24_PORTABLE)
  # Debian's own archives call nothing that an older glibc lacks.
  add_library(PkgConfig::libedit INTERFACE IMPORTED GLOBAL)
  file(CREATE_LINK /usr/include/editline ${headers}/editline SYMBOLIC)
  foreach(name IN ITEMS edit tinfo bsd)
    target_link_libraries(PkgConfig::libedit INTERFACE /usr/lib/x86_64-linux-gnu/lib${name}.a)
  endforeach()
endif()
