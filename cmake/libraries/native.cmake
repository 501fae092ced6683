# The engine's libraries, as the system has them.
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB 2021 REQUIRED)
pkg_check_modules(nauty REQUIRED IMPORTED_TARGET nauty)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

# What support/ alone uses.
add_library(ninefold_system INTERFACE)
target_include_directories(ninefold_system SYSTEM INTERFACE ${UTFCPP_INCLUDE_DIR} ${CSV_INCLUDE_DIR})
target_link_libraries(ninefold_system INTERFACE Iconv::Iconv TBB::tbb ${CSV_LIBRARY} ${CMAKE_DL_LIBS})
