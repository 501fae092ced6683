file(GLOB sources CONFIGURE_DEPENDS *.cpp io/*.cpp ${NINEFOLD_PLATFORM}/*.cpp)
add_library(ninefold_support STATIC ${sources})
ninefold_layer(ninefold_support)
target_link_libraries(ninefold_support PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE ninefold_system)
