# No version is asked for, because Eigen 5 refuses a request for 3.4.
if(NOT TARGET Eigen3::Eigen)
  find_package(Eigen3 REQUIRED NO_MODULE)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_tuning STATIC ${sources})
ninefold_layer(ninefold_tuning)
file(GLOB specimens specimens/*)
ninefold_embed(ninefold_tuning kSpecimens ${specimens})
target_link_libraries(ninefold_tuning PUBLIC ninefold_formats PRIVATE Eigen3::Eigen)
