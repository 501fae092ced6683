file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_common STATIC ${sources})
ninefold_layer(ninefold_common)
target_link_libraries(ninefold_common PUBLIC ninefold_support PRIVATE PkgConfig::nauty)
# The first three each compile the search for an instruction set of their own.
set_source_files_properties(solver/avx2.cpp solver/avx512.cpp solver/portable.cpp symmetry/nauty.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
