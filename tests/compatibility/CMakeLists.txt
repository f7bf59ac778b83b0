# Programs that follow the manual.
foreach(release IN ITEMS v2 v3)
  add_executable(program_${release} ${release}/program.cpp)
  target_link_libraries(program_${release} PRIVATE make24::make24)
  add_test(NAME compatibility_${release} COMMAND program_${release})
endforeach()
