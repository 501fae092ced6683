pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo-ft cairo-png cairo-ps cairo-svg fontconfig)
find_package(SQLite3 REQUIRED)
find_path(HPDF_INCLUDE_DIR hpdf.h REQUIRED)
find_library(HPDF_LIBRARY hpdf REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_publish STATIC ${sources})
ninefold_layer(ninefold_publish)
target_include_directories(ninefold_publish SYSTEM PRIVATE ${HPDF_INCLUDE_DIR})
target_link_libraries(ninefold_publish
  PUBLIC ninefold_formats
  PRIVATE PkgConfig::cairo SQLite::SQLite3 ${HPDF_LIBRARY})
ninefold_embed(ninefold_publish kBuiltInPlans
  ${PROJECT_SOURCE_DIR}/config/daily.json
  ${PROJECT_SOURCE_DIR}/config/weekly.json)
