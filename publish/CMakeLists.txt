find_package(SQLite3 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS archive/*.cpp edition/*.cpp print/*.cpp)
add_library(ninefold_publish STATIC ${sources})
ninefold_layer(ninefold_publish)
target_link_libraries(ninefold_publish PUBLIC ninefold_formats)
target_include_directories(ninefold_publish SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
ninefold_embed(ninefold_publish kBuiltInPlans
  ${PROJECT_SOURCE_DIR}/config/daily.json
  ${PROJECT_SOURCE_DIR}/config/weekly.json)

# The module that the program loads when a command draws; see print/press.hpp.
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo-ft cairo-png cairo-ps cairo-svg fontconfig)
find_path(HPDF_INCLUDE_DIR hpdf.h REQUIRED)
find_library(HPDF_LIBRARY hpdf REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS press/*.cpp)
add_library(ninefold_press MODULE ${sources})
ninefold_layer(ninefold_press)
target_include_directories(ninefold_press SYSTEM PRIVATE ${HPDF_INCLUDE_DIR})
target_link_libraries(ninefold_press PRIVATE ninefold_formats PkgConfig::cairo ${HPDF_LIBRARY})
set_target_properties(ninefold_press PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
  OUTPUT_VARIABLE libraries_from_program)
target_compile_definitions(ninefold_publish PRIVATE
  NINEFOLD_PRESS_FILE="$<TARGET_FILE_NAME:ninefold_press>"
  NINEFOLD_PRESS_FOLDER="${libraries_from_program}/ninefold")
