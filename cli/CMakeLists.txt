
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  # js/program/ stands in for the terminal.
  list(FILTER sources EXCLUDE REGEX "/(console|progress)\\.cpp$")
  add_library(ninefold OBJECT ${sources})
else()
  find_package(cxxopts REQUIRED)
  find_package(spdlog REQUIRED)
  add_executable(ninefold ${sources})
endif()
ninefold_layer(ninefold)
ninefold_sanitize_cheaply(ninefold)
target_link_libraries(ninefold PUBLIC ninefold_maths ninefold_tuning ninefold_publish PRIVATE cxxopts::cxxopts)
# g++ 12 warns inside <regex>, which cxxopts can do without.
target_compile_definitions(ninefold PRIVATE CXXOPTS_NO_REGEX)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS NINEFOLD_VERSION="${PROJECT_VERSION}")
if(EMSCRIPTEN)
  return()
endif()

# Loading spdlog as a shared library would take a tenth of a short run.
target_link_libraries(ninefold PRIVATE spdlog::spdlog_header_only)
# The loader looks for each symbol in the libraries in order, and most symbols are in this one.
target_link_options(ninefold PRIVATE LINKER:--push-state,--no-as-needed,-lstdc++,--pop-state)
add_dependencies(ninefold ninefold_press)
set_target_properties(ninefold PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# The program writes both from its own table of commands, so they cannot fall behind it.
add_custom_command(TARGET ninefold POST_BUILD
  COMMAND ninefold help man-page > ${PROJECT_BINARY_DIR}/ninefold.1
  COMMAND ninefold help bash-completion > ${PROJECT_BINARY_DIR}/ninefold.bash)
