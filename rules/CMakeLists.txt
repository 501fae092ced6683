file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_rules STATIC ${sources})
ninefold_layer(ninefold_rules)
target_link_libraries(ninefold_rules PUBLIC ninefold_common)
# It declares the rules that the other files define, so it is compiled apart from them.
set_source_files_properties(table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
