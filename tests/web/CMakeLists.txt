# Each NAME.test.mjs drives real browsers. It runs on the native host, and with `ctest -C site` also
# on the site that scripts/build-site.sh has built. native_NAME and site_NAME suit only one of them.
find_program(MAKE24_NODE NAMES node nodejs REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.test.mjs)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  set(command COMMAND ${CMAKE_COMMAND} -E env MAKE24=$<TARGET_FILE:make24_cli>)
  set(run ${MAKE24_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  if(NOT name MATCHES "^site_")
    add_test(NAME web_${name} ${command} MAKE24_HOST=native ${run})
    set_tests_properties(web_${name} PROPERTIES LABELS browser COST 60) # They start first.
  endif()
  if(NOT name MATCHES "^native_")
    string(REGEX REPLACE "^site_" "" name ${name})
    add_test(NAME site_${name} ${command} MAKE24_HOST=site ${run} CONFIGURATIONS site)
    set_tests_properties(site_${name} PROPERTIES LABELS "browser;site")
  endif()
endforeach()
