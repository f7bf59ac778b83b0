# make24_layer(NAME [USES layer...] [LINKS library...])
#
# Builds the folder src/NAME as the library make24_NAME. The layers that it uses must be declared
# already, and including a header of any other stops the build, so dependencies run one way.
function(make24_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LINKS")
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)

  add_library(make24_${name} STATIC ${sources})
  target_include_directories(make24_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include
                                                   ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(make24_${name} PUBLIC ${layer_LINKS})

  set(visible make24 ${name})
  foreach(used IN LISTS layer_USES)
    get_target_property(visible_to_used make24_${used} MAKE24_VISIBLE_LAYERS)
    list(APPEND visible ${visible_to_used})
    target_link_libraries(make24_${name} PUBLIC make24_${used})
  endforeach()
  set_target_properties(make24_${name} PROPERTIES MAKE24_VISIBLE_LAYERS "${visible}")

  foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \"[a-z0-9_]+/")
    list(TRANSFORM includes REPLACE "^#include \"([a-z0-9_]+)/.*" "\\1")
    list(REMOVE_ITEM includes ${visible})
    if(includes)
      message(FATAL_ERROR "${source} includes from ${includes}, which ${name} may not use")
    endif()
  endforeach()
endfunction()
