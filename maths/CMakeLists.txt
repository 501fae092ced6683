file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_maths STATIC ${sources})
ninefold_layer(ninefold_maths)
target_link_libraries(ninefold_maths PUBLIC ninefold_rules)
