
if(MAKE24_QT)
  add_subdirectory(art)
endif()
add_subdirectory(cli)
