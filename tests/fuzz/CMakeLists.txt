# One libFuzzer program for each parser. Without the fuzz preset they are only compiled, so that they
# keep up with the code and can be linted.
foreach(name expression extraction cards table workbook)
  if(MAKE24_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE make24_referee make24_tables)
endforeach()
