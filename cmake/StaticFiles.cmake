# cmake -DFOLDER=… -DNAME=… -DOUTPUT=… -P StaticFiles.cmake writes the folder's files as the function
# of that name in apps/host/files.hpp.
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
file(CONFIGURE OUTPUT ${OUTPUT}.new CONTENT [[
#include <array>

#include "host/files.hpp"

std::span<const make24::StaticFile> make24::host::${NAME}() {
  static constexpr auto files = std::to_array<StaticFile>({
]])
foreach(path IN LISTS paths)
  file(SIZE ${FOLDER}/${path} size)
  file(READ ${FOLDER}/${path} bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  file(APPEND ${OUTPUT}.new "{\"/${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(APPEND ${OUTPUT}.new "  });\n  return files;\n}\n")
file(RENAME ${OUTPUT}.new ${OUTPUT})
