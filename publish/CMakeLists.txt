
file(GLOB_RECURSE sources CONFIGURE_DEPENDS archive/*.cpp book/*.cpp edition/*.cpp plan/*.cpp print/*.cpp web/*.cpp
  worksheet/*.cpp)
if(EMSCRIPTEN)
  # js/program/ stands in for the print module.
  list(FILTER sources EXCLUDE REGEX "/press\\.cpp$")
endif()
add_library(ninefold_publish STATIC ${sources})
ninefold_layer(ninefold_publish)
ninefold_sanitize_cheaply(ninefold_publish)
target_link_libraries(ninefold_publish PUBLIC ninefold_formats)
ninefold_embed(ninefold_publish kBuiltInPlans
  ${PROJECT_SOURCE_DIR}/config/daily.json
  ${PROJECT_SOURCE_DIR}/config/weekly.json)
ninefold_embed(ninefold_publish kBuiltInBooks ${PROJECT_SOURCE_DIR}/config/book.json)
set(web ${CMAKE_CURRENT_SOURCE_DIR}/web)
ninefold_embed(ninefold_publish kPlayPage ${web}/play.html ${web}/play.css
  ${web}/progress.js ${web}/game.js ${web}/hints.js ${web}/labels.js ${web}/coach.js ${web}/keys.js
  ${web}/screen.js ${web}/controls.js)

if(EMSCRIPTEN)
  target_link_libraries(ninefold_publish PRIVATE SQLite::SQLite3)
  return()
endif()
find_package(SQLite3 REQUIRED)
target_include_directories(ninefold_publish SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})

# The module that the program loads when a command draws; see print/press.hpp.
pkg_check_modules(press REQUIRED IMPORTED_TARGET
  cairo-pdf cairo-png cairo-ps cairo-svg pangocairo pangofc fontconfig
  libexif libpng libturbojpeg libqpdf>=11 icu-i18n icu-uc zlib)

file(GLOB sources CONFIGURE_DEPENDS press/*.cpp)
add_library(ninefold_press MODULE ${sources})
ninefold_layer(ninefold_press)
ninefold_sanitize_cheaply(ninefold_press)
set_source_files_properties(press/inks.cpp press/pdf.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
# qpdf 11 warns of an old smart pointer unless it is told that none is used.
target_compile_definitions(ninefold_press PRIVATE POINTERHOLDER_TRANSITION=4)
target_link_libraries(ninefold_press PRIVATE ninefold_formats PkgConfig::press)
set_target_properties(ninefold_press PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
  OUTPUT_VARIABLE libraries_from_program)
target_compile_definitions(ninefold_publish PRIVATE
  NINEFOLD_PRESS_FILE="$<TARGET_FILE_NAME:ninefold_press>"
  NINEFOLD_PRESS_FOLDER="${libraries_from_program}/ninefold")
