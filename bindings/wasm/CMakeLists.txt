# The first hand needs only the game, so the tools are a second module. Both stand alone, with no
# JavaScript of Emscripten's: web/src/host/wasm/engine.ts supplies all that they import.
add_custom_target(wasm_modules)

function(make24_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;USES")
  add_executable(${name} exchange.cpp ${module_SOURCES})
  make24_use_layers(${name} PRIVATE ${module_USES})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_options(${name} PRIVATE --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=4MB
                      -Wl,--stack-first -Wno-version-check)
  add_dependencies(wasm_modules ${name})
endfunction()

# The game's own catalogue, without the teachers' texts, takes the place of the library's.
make24_module(game SOURCES game.cpp sqlite_system.cpp ${PROJECT_SOURCE_DIR}/src/engine/text/catalogue.cpp
              USES present/game)
make24_add_catalogues(game ${PROJECT_SOURCE_DIR}/locales ${MAKE24_TRANSLATIONS} ALSO_WITHOUT |tools)
make24_module(tools SOURCES tools.cpp USES present/tools)

# A fifth of a layer's code would only clean up after an exception. In the game's layers that catch
# none, an exception means a bug or the end of memory, and a leak is the lesser harm. The layers
# that read a teacher's files do clean up, since one file too large must not end the next.
make24_common_headers(lean_headers)
target_compile_options(lean_headers PRIVATE -fignore-exceptions)
get_property(layers GLOBAL PROPERTY MAKE24_LAYERS)
list(REMOVE_ITEM layers files school present/tools)
foreach(layer IN LISTS layers)
  make24_layer_target(target ${layer})
  get_target_property(files ${target} SOURCES)
  list(FILTER files INCLUDE REGEX "pp$")
  foreach(file IN LISTS files)
    file(STRINGS ${file} catches REGEX "catch \\(|solver/watch.hpp")
    if(catches)
      break()
    endif()
  endforeach()
  if(NOT catches)
    target_compile_options(${target} PRIVATE -fignore-exceptions)
    target_precompile_headers(${target} REUSE_FROM lean_headers)
  endif()
endforeach()
