# Each folder is frozen from one release. Later releases add a folder, and change none.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */program.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH release)
  add_executable(program_${release} ${program})
  target_link_libraries(program_${release} PRIVATE make24::make24)
  add_test(NAME compatibility_${release} COMMAND program_${release})
endforeach()
