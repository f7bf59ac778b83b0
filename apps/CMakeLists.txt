
if(MAKE24_QT)
  add_subdirectory(art)
  add_subdirectory(worksheet)
endif()
add_subdirectory(cli)
