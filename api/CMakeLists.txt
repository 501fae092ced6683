# Shared, so that its users need none of the packages that it is built from. A wheel has it inside
# its one module.
set(linkage SHARED)
if(NINEFOLD_PYTHON)
  set(linkage STATIC)
endif()
add_library(ninefold_api ${linkage} generating.cpp grading.cpp puzzles.cpp reasoning.cpp)
add_library(ninefold::ninefold ALIAS ninefold_api)
target_include_directories(ninefold_api PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(ninefold_api PUBLIC cxx_std_17)
target_link_libraries(ninefold_api PRIVATE ninefold_formats ninefold_settings)
ninefold_sanitize_cheaply(ninefold_api)
target_link_options(ninefold_api INTERFACE "$<BUILD_INTERFACE:${sanitizers}>")
set_target_properties(ninefold_api PROPERTIES
  OUTPUT_NAME ninefold EXPORT_NAME ninefold VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
