file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_support STATIC ${sources})
ninefold_layer(ninefold_support)
target_link_libraries(ninefold_support PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE TBB::tbb)
