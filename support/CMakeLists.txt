find_package(Iconv REQUIRED)
find_package(TBB 2021 REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ninefold_support STATIC ${sources})
ninefold_layer(ninefold_support)
target_include_directories(ninefold_support SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR} ${CSV_INCLUDE_DIR})
target_link_libraries(ninefold_support
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE Iconv::Iconv TBB::tbb ${CSV_LIBRARY} ${CMAKE_DL_LIBS})
