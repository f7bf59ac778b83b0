find_program(MAKE24_NODE NAMES node nodejs REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/web)
set(built ${CMAKE_CURRENT_BINARY_DIR}/interface)
file(GLOB_RECURSE interface_sources CONFIGURE_DEPENDS
     ${web}/src/* ${web}/build/* ${PROJECT_SOURCE_DIR}/locales/*)
list(REMOVE_ITEM interface_sources ${web}/src/protocol.ts)

# ./run has installed the packages already; this is for a build by CMake alone.
if(NOT EXISTS ${web}/node_modules/vite)
  execute_process(COMMAND npm ci --no-audit --no-fund WORKING_DIRECTORY ${web}
                  COMMAND_ERROR_IS_FATAL ANY)
endif()

add_custom_command(OUTPUT interface.cpp
  COMMAND ${MAKE24_NODE} node_modules/vite/bin/vite.js build --logLevel warn --outDir ${built}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${built} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/interface.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${interface_sources} ${web}/index.html ${web}/vite.config.ts ${web}/package-lock.json
          embed.cmake
  WORKING_DIRECTORY ${web} COMMENT "Building the interface" VERBATIM)

# make24 links this in.
add_library(make24_host STATIC ${CMAKE_CURRENT_BINARY_DIR}/interface.cpp)
make24_add_code(make24_host ${CMAKE_CURRENT_SOURCE_DIR}
                USES present/game present/tools native/store native/server)
target_precompile_headers(make24_host REUSE_FROM make24_common_headers)
