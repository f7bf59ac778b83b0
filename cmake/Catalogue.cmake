# cmake -DLOCALES=… -DOUTPUT=… [-DLEAVE_OUT=regex] -P Catalogue.cmake writes the PO files that
# LINGUAS lists as C++, for src/engine/text/catalogue.cpp. A PO file's strings and its rule for
# plurals are C already, so whoever builds the library needs none of gettext's tools.
file(READ ${LOCALES}/LINGUAS languages)
string(REGEX REPLACE "#[^\n]*" "" languages "${languages}")
string(REGEX MATCHALL "[A-Za-z_]+" languages "zh ${languages}")  # `Language::chinese` is the first.
list(REMOVE_DUPLICATES languages)

set(source "")
foreach(language IN LISTS languages)
  file(READ ${LOCALES}/${language}.po entries)
  string(REGEX REPLACE "^[^#m]+|\r" "" entries "${entries}")  # A byte-order mark, and CR.
  string(REGEX REPLACE "\"[ \t]*\n\"" "" entries "\n${entries}\n")  # Wrapped strings.
  if(NOT entries MATCHES "Plural-Forms:[^\\\\]*plural *=([^;\\\\]+)")
    message(FATAL_ERROR "${LOCALES}/${language}.po has no Plural-Forms in its header.")
  endif()
  set(plural "${CMAKE_MATCH_1}")

  string(REGEX REPLACE "\n#,[^\n]*fuzzy([^\n]*\n)([^\n]+\n)+" "\n" entries "${entries}")
  if(LEAVE_OUT)
    string(REGEX REPLACE "\n#:( (${LEAVE_OUT}))+\n([^\n]+\n)+" "\n" entries "${entries}")
  endif()
  string(REGEX REPLACE "\n(#|msgid_plural )[^\n]*" "" entries "${entries}")
  string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid " "\n\"\\\\1\" \\1 \"\\\\0\" " entries "${entries}")
  string(REPLACE "\nmsgid " "\n\"\\1\" \"\\0\" " entries "${entries}")
  string(REGEX REPLACE "\nmsgstr(\\[[0-9]\\])? " "\n\"\\\\0\" " entries "${entries}")
  string(REPLACE "_" "-" code ${language})
  string(APPEND source "Catalogue{\"${code}\",\n"
         "[]([[maybe_unused]] std::int64_t n) -> std::size_t { return ${plural}; },\n"
         "${entries}\"\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "${source}")
