file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_rules STATIC ${sources})
ninefold_layer(ninefold_rules)
target_link_libraries(ninefold_rules PUBLIC ninefold_common)
