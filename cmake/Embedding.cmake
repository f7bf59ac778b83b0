# What is compiled in from a folder of translations. The test of a third language has its own.

# make24_add_catalogues(TARGET LOCALES FILE...) is for a target that compiles catalogue.cpp.
function(make24_add_catalogues target locales)
  cmake_parse_arguments(PARSE_ARGV 2 catalogues "" ALSO_WITHOUT "")
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Catalogue.cmake)
  # The site has no command line, and the interface has its own copy of its texts.
  add_custom_command(OUTPUT catalogues.inc
    COMMAND ${CMAKE_COMMAND} -DLOCALES=${locales} -DOUTPUT=catalogues.inc
            "-DLEAVE_OUT=$<$<PLATFORM_ID:Emscripten>:apps|>web${catalogues_ALSO_WITHOUT}" -P ${script}
    DEPENDS ${catalogues_UNPARSED_ARGUMENTS} ${script} VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalogues.inc)
  # A rule for plurals often mixes && and || without brackets.
  set_source_files_properties(${PROJECT_SOURCE_DIR}/src/engine/text/catalogue.cpp PROPERTIES
                              INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}
                              COMPILE_OPTIONS -Wno-parentheses)
endfunction()

# make24_interface(TARGET LOCALES FILE...) builds web/ into a library that has `interface_files`.
function(make24_interface target locales)
  find_program(MAKE24_NODE NAMES node nodejs REQUIRED)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(built ${CMAKE_CURRENT_BINARY_DIR}/interface)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/StaticFiles.cmake)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/src/* ${web}/build/*)
  list(REMOVE_ITEM sources ${web}/src/protocol.ts)

  # ./run has installed the packages already; this is for a build by CMake alone.
  if(NOT EXISTS ${web}/node_modules/vite)
    execute_process(COMMAND npm ci --no-audit --no-fund WORKING_DIRECTORY ${web}
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()

  add_custom_command(OUTPUT ${built}.cpp
    COMMAND ${CMAKE_COMMAND} -E env MAKE24_LOCALES=${locales}
            ${MAKE24_NODE} node_modules/vite/bin/vite.js build --logLevel warn --outDir ${built}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${built} -DNAME=interface_files -DOUTPUT=${built}.cpp -P ${script}
    DEPENDS ${ARGN} ${sources} ${script} ${web}/index.html ${web}/vite.config.ts ${web}/package-lock.json
    WORKING_DIRECTORY ${web} COMMENT "Building the interface" VERBATIM)
  add_library(${target} OBJECT ${built}.cpp)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/apps ${PROJECT_SOURCE_DIR}/src)
endfunction()
