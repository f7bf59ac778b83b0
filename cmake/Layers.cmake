# The layer engine/solver is built as make24_engine_solver.
function(make24_layer_target variable layer)
  string(REPLACE "/" "_" name ${layer})
  set(${variable} make24_${name} PARENT_SCOPE)
endfunction()

# make24_use_layers(TARGET SCOPE layer...)
function(make24_use_layers user scope)
  foreach(layer IN LISTS ARGN)
    make24_layer_target(used ${layer})
    target_link_libraries(${user} ${scope} ${used})
  endforeach()
endfunction()

# make24_common_headers(TARGET [HEADER...]) precompiles these, and those that nearly every file needs.
# Reading them again for each file would take a sixth of the build's time.
function(make24_common_headers target)
  file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
  add_library(${target} STATIC ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <charconv> <chrono> <cmath> <expected> <functional> <map> <memory>
    <memory_resource> <numeric> <optional> <ranges> <set> <span> <stop_token> <string> <variant>
    <vector> <fmt/format.h> <fmt/ranges.h> ${ARGN})
endfunction()

# make24_add_code(TARGET FOLDER [USES layer...] [SEES folder...])
#
# Gives the target the sources in the folder and below it. They may include their own headers, the
# published ones, those of the layers that they use, directly or not, and those that they see in apps/.
function(make24_add_code target folder)
  cmake_parse_arguments(PARSE_ARGV 2 code "" "" "USES;SEES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  make24_use_layers(${target} PUBLIC ${code_USES})
  target_link_libraries(${target} PUBLIC fmt::fmt)
  target_precompile_headers(${target} REUSE_FROM make24_headers)

  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAKE24_UNITY} UNITY_BUILD_MODE GROUP)

  file(RELATIVE_PATH own ${PROJECT_SOURCE_DIR} ${folder})
  string(REGEX REPLACE "^(src|apps)/" "" visible ${own})
  list(APPEND visible ${code_SEES})
  foreach(layer IN LISTS code_USES)
    make24_layer_target(used ${layer})
    get_target_property(visible_to_used ${used} MAKE24_VISIBLE)
    list(APPEND visible ${visible_to_used})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(${target} PROPERTIES MAKE24_VISIBLE "${visible}")

  list(JOIN visible "|" visible)
  add_custom_command(OUTPUT ${target}.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DVISIBLE=${visible}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
    DEPENDS ${sources} COMMENT "Checking the includes of ${own}" VERBATIM)
  add_custom_target(${target}_includes DEPENDS ${target}.checked)
  add_dependencies(${target} ${target}_includes)
endfunction()

# make24_layer(FOLDER [HOT] [USES layer...] [LINKS library...])
#
# Builds a folder as a library. The layers that it uses must be declared already, so dependencies
# run one way. A HOT layer is optimised further, except for the site, whose download has no room
# for that.
function(make24_layer layer)
  cmake_parse_arguments(PARSE_ARGV 1 layer HOT "" "USES;LINKS")
  make24_layer_target(target ${layer})
  add_library(${target} STATIC)
  make24_add_code(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${layer} USES ${layer_USES})
  target_link_libraries(${target} PUBLIC ${layer_LINKS})
  if(layer_HOT AND NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
  endif()
  set_property(GLOBAL APPEND PROPERTY MAKE24_LAYERS ${layer})
endfunction()

# make24_program(TARGET [USES layer...] [SEES folder...]) builds the current folder of apps/.
function(make24_program target)
  add_executable(${target})
  make24_add_code(${target} ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  add_dependencies(programs ${target})
endfunction()
