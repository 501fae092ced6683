# Builds text files into a target, as `const ninefold::EmbeddedFiles <variable>`.
function(ninefold_embed target variable)
  set(names "")
  set(texts "")
  foreach(file IN LISTS ARGN)
    get_filename_component(name "${file}" NAME_WE)
    file(READ "${file}" text)
    string(APPEND names "\"${name}\", ")
    string(APPEND texts "R\"embedded(${text})embedded\",\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${variable}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "support/embedded.hpp"
namespace ninefold {
constexpr std::string_view kNames[] = {@names@};
constexpr std::string_view kTexts[] = {@texts@};
extern const EmbeddedFiles @variable@;
constinit const EmbeddedFiles @variable@{kNames, kTexts};
}
]])
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
