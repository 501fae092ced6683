# The same libraries, compiled from the source packages that scripts/build-js unpacks.
enable_language(C)
set(NINEFOLD_SOURCES "${PROJECT_BINARY_DIR}/sources" CACHE PATH "Has a folder for each library")
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
# Exceptions carry the user's errors, and WebAssembly's own cost nothing until one is thrown.
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions)

# ninefold_library(ALIAS FOLDER [SOURCE...]), where the folder has both headers and sources.
function(ninefold_library alias folder)
  string(MAKE_C_IDENTIFIER ${alias} target)
  list(TRANSFORM ARGN PREPEND ${NINEFOLD_SOURCES}/${folder}/)
  if(ARGN)
    add_library(${target} STATIC ${ARGN})
    target_include_directories(${target} PRIVATE ${NINEFOLD_SOURCES}/${folder})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  else()
    add_library(${target} INTERFACE)
  endif()
  target_include_directories(${target} SYSTEM INTERFACE ${NINEFOLD_SOURCES}/${folder})
  add_library(${alias} ALIAS ${target})
endfunction()

ninefold_library(fmt::fmt headers)
# This clang rejects the way in which fmt 10 checks its formats. The native build still checks ours.
target_compile_definitions(fmt__fmt INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL=)
ninefold_library(nlohmann_json::nlohmann_json headers)
ninefold_library(pugixml::pugixml pugixml/src pugixml.cpp)
ninefold_library(PkgConfig::nauty nauty nauty.c nautil.c nausparse.c naugraph.c schreier.c naurng.c)
# Debian has nauty's headers include each other through their folder.
target_include_directories(PkgConfig__nauty SYSTEM PUBLIC ${NINEFOLD_SOURCES})
ninefold_library(csv::csv libcsv libcsv.c)

add_library(ninefold_system INTERFACE)
target_link_libraries(ninefold_system INTERFACE csv::csv)

# What the program adds.
ninefold_library(cxxopts::cxxopts headers)
ninefold_library(Eigen3::Eigen headers)
ninefold_library(SQLite::SQLite3 sqlite3/amalgamation sqlite3.c)
target_compile_definitions(SQLite__SQLite3 PRIVATE
  SQLITE_THREADSAFE=0 SQLITE_TEMP_STORE=3 SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_JSON SQLITE_OMIT_WAL)
