find_package(Catch2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(ninefold_tests ${sources})
ninefold_layer(ninefold_tests)
ninefold_sanitize_cheaply(ninefold_tests)
target_link_libraries(ninefold_tests PRIVATE ninefold::ninefold ninefold_maths ninefold_tuning ninefold_publish Catch2::Catch2)
target_compile_definitions(ninefold_tests PRIVATE
  NINEFOLD_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  NINEFOLD_PROGRAM="$<TARGET_FILE:ninefold>"
  NINEFOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Beside the print module, which it loads as the program does.
set_target_properties(ninefold_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(ninefold_tests ninefold)
# Optimising assertions takes far longer than running them, but the oracle does real work.
target_compile_options(ninefold_tests PRIVATE -O0)
set_source_files_properties(helpers/oracle.cpp PROPERTIES COMPILE_OPTIONS -O2)

# This is Catch2's own code, which takes twice as long to build with sanitizers.
set_source_files_properties(helpers/main.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)

# With a unit for each folder, these are worth parsing only once.
if(CMAKE_UNITY_BUILD AND NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
  target_precompile_headers(ninefold_tests PRIVATE
    <algorithm> <filesystem> <functional> <set> <fmt/format.h> <nlohmann/json.hpp> helpers/catch.hpp)
  set_source_files_properties(helpers/main.cpp helpers/oracle.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

# Each test case is a test of its own, so that they can run in parallel.
include(Catch)
catch_discover_tests(ninefold_tests TEST_SPEC "~[docs]~[long]" PROPERTIES
  ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt:print_suppressions=0)
if(NOT NINEFOLD_SANITIZE)
  catch_discover_tests(ninefold_tests TEST_SPEC "[docs],[long]" PROPERTIES COST 10)
  add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(package PROPERTIES COST 10)
endif()

if(NINEFOLD_FUZZ)
  add_executable(reader_fuzzer fuzz/reader_fuzzer.cpp helpers/reader_exercise.cpp)
  ninefold_layer(reader_fuzzer)
  target_link_libraries(reader_fuzzer PRIVATE ninefold_tuning -fsanitize=fuzzer)
endif()
