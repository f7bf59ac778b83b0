# The preset `wasm` reads this file before the rest of the project.
# -flto is left out of the link, where it would only make Emscripten build its libraries once more.
add_compile_options(-fwasm-exceptions -flto)
# Type information would spell out the name of every lambda in a std::function.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
# A module has one thread, and never exits.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-threadsafe-statics;-fno-c++-static-destructors>")
add_link_options(-fwasm-exceptions)
add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL BOOST_NO_CXX98_FUNCTION_BASE)
# One mention of std::locale, or of a stream, adds tens of kilobytes to the download.
add_compile_definitions(FMT_STATIC_THOUSANDS_SEPARATOR=0 BOOST_LEXICAL_CAST_ASSUME_C_LOCALE)

set(CMAKE_HAVE_LIBC_PTHREAD ON)  # There are no threads to look for.

include(${PROJECT_SOURCE_DIR}/cmake/BundledLibraries.cmake)

set(unused AUTHORIZATION AUTOMATIC_INDEX AUTOVACUUM BETWEEN_OPTIMIZATION BLOB_LITERAL
           COMPILEOPTION_DIAGS DATETIME_FUNCS DEPRECATED EXPLAIN GET_TABLE INCRBLOB
           INTROSPECTION_PRAGMAS JSON LIKE_OPTIMIZATION LOOKASIDE OR_OPTIMIZATION
           PROGRESS_CALLBACK SHARED_CACHE TRACE TRUNCATE_OPTIMIZATION UTF16 WAL XFER_OPT)
list(TRANSFORM unused PREPEND SQLITE_OMIT_)
target_compile_definitions(sqlite PRIVATE ${unused} SQLITE_OS_OTHER=1 SQLITE_THREADSAFE=0
                           SQLITE_TEMP_STORE=3 SQLITE_DEFAULT_MEMSTATUS=0 SQLITE_UNTESTABLE)
