include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/make24-targets.cmake)
