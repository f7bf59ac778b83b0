# The tests use Debian's Python, for which pybind11-dev is made. A wheel is for whichever builds it.
if(NOT SKBUILD AND EXISTS /usr/bin/python3)
  set(Python_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python to build the package for")
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(make24_python MODULE WITH_SOABI arguments.cpp grader.cpp module.cpp running.cpp
                   state_type.cpp training.cpp)
make24_use_layers(make24_python PRIVATE engine/dealing engine/training)
target_link_libraries(make24_python PRIVATE pybind11::headers)
target_compile_definitions(make24_python PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
set(package ${PROJECT_BINARY_DIR}/python/make24)
set_target_properties(make24_python PROPERTIES OUTPUT_NAME _native CXX_VISIBILITY_PRESET hidden
                                               UNITY_BUILD ${MAKE24_UNITY}
                                               LIBRARY_OUTPUT_DIRECTORY ${package})
if(LINUX)
  target_link_options(make24_python PRIVATE LINKER:--exclude-libs,ALL,--as-needed)
endif()

if(SKBUILD)
  # The wheel needs no library beside it: Highway is only headers for us anyway.
  set_property(TARGET fmt::fmt APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS FMT_HEADER_ONLY)
  if(LINUX)
    # libgcc stays shared: the C library ends a daemon thread with that one, and a second would abort.
    target_link_options(make24_python PRIVATE -static-libstdc++)
  endif()
  install(TARGETS make24_python DESTINATION make24)
  # A released wheel brings the portable program, whose credits cover the module too.
  if(MAKE24_PORTABLE_PREFIX)
    install(PROGRAMS ${MAKE24_PORTABLE_PREFIX}/bin/make24 DESTINATION ${SKBUILD_SCRIPTS_DIR})
    install(FILES ${MAKE24_PORTABLE_PREFIX}/share/doc/make24/copyright
            DESTINATION ${SKBUILD_METADATA_DIR}/licenses RENAME credits.txt)
    # The compiler adds its own folder to the path for libraries.
    install(CODE [[file(RPATH_REMOVE FILE ${CMAKE_INSTALL_PREFIX}/make24/$<TARGET_FILE_NAME:make24_python>)]])
  endif()
else()
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/make24
       make24/*.py make24/*.pyi make24/py.typed)
  foreach(file IN LISTS files)
    configure_file(make24/${file} ${package}/${file} COPYONLY)
  endforeach()
endif()
