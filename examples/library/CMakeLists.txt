cmake_minimum_required(VERSION 3.25)
project(make24_example LANGUAGES CXX)

set(MAKE24_REPOSITORY "" CACHE STRING "The git URL to fetch make24 from; empty for an installed one")

if(MAKE24_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(make24 GIT_REPOSITORY ${MAKE24_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(make24)
else()
  find_package(make24 2.0 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE make24::make24)
