# cmake -DFOLDER=… -DVISIBLE="a|b" -P CheckIncludes.cmake fails if a file below the folder includes
# a header of a layer that is not visible to it, or one that not every system has.
set(system "<(unistd|fcntl|poll|pwd|spawn|iconv|ifaddrs|termios|windows|sys/|net/|arpa/|csignal)")
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(file IN LISTS files)
  file(STRINGS ${file} includes REGEX "^#include (\"[a-z0-9_]+/|${system})")
  list(FILTER includes EXCLUDE REGEX "\"(make24|${VISIBLE})/")
  # The window is a GTK program, which is built only for systems like Linux.
  if(VISIBLE MATCHES "^(platform|window)$")
    list(FILTER includes EXCLUDE REGEX "${system}")
  endif()
  if(includes)
    message(FATAL_ERROR "${file} may not use: ${includes}\nsrc/CMakeLists.txt says what each layer may use.")
  endif()
endforeach()
