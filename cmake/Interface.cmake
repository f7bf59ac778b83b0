# cmake -DFOLDER=… -DOUTPUT=… -P Interface.cmake writes the folder's files as interface_files().
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
file(WRITE ${OUTPUT}.new [[
#include <array>

#include "host/interface.hpp"

std::span<const make24::StaticFile> make24::host::interface_files() {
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
