
if(MAKE24_QT)
  add_subdirectory(art)
  add_subdirectory(worksheet)
  add_subdirectory(desktop)
endif()
add_subdirectory(cli)
