# Writes the PO files of locales/ as C++, for src/engine/text/catalogue.cpp. A PO file's strings and
# its rule for plurals are C already, so building the library needs none of gettext's tools.
function(make24_compile_catalogues output)
  set(folder ${PROJECT_SOURCE_DIR}/locales)
  file(STRINGS ${folder}/LINGUAS languages)
  set(source "")
  foreach(language IN LISTS languages)
    set(file ${folder}/${language}.po)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/LINGUAS ${file})
    file(READ ${file} entries)
    string(PREPEND entries "\n")

    string(REGEX MATCH "plural=([^;]+)" plural "${entries}")
    set(plural "${CMAKE_MATCH_1}")
    if(EMSCRIPTEN)
      # The interface has its own copy of its texts, and the site has no command line.
      string(REGEX REPLACE "\n#:( apps| web)+\n([^\n]+\n)+" "" entries "${entries}")
    endif()
    string(REGEX REPLACE "\n#[^\n]*" "" entries "${entries}")
    string(REGEX REPLACE "\nmsgid_plural( ?\"[^\n]*\n)+" "\n" entries "${entries}")
    string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid " "\n\"\\\\1\" \\1 \"\\\\0\" " entries "${entries}")
    string(REPLACE "\nmsgid " "\n\"\\1\" \"\\0\" " entries "${entries}")
    string(REGEX REPLACE "\nmsgstr(\\[[0-9]\\])? " "\n\"\\\\0\" " entries "${entries}")
    string(APPEND source "Catalogue{\"${language}\",\n"
           "[]([[maybe_unused]] std::int64_t n) -> std::size_t { return ${plural}; },\n"
           "${entries}\"\"sv},\n")
  endforeach()
  # Only a real change makes the library build again.
  file(WRITE ${output}.new "${source}")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
endfunction()
