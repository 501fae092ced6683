# Compiler settings for every target of the project.
add_library(ninefold_settings INTERFACE)
target_compile_options(ninefold_settings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
  $<$<BOOL:${NINEFOLD_STRICT}>:-Werror>
  # g++ 12 sees overlapping copies in plain string concatenation (its bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  # In a unity build it takes every source file for a header.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
  # A fused multiply-add rounds differently, and a score must be the same on every machine.
  -ffp-contract=off)
if(NINEFOLD_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(ninefold_settings INTERFACE ${sanitizers})
  target_compile_definitions(ninefold_settings INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(ninefold_settings INTERFACE ${sanitizers})
endif()

# For a target in which the tests spend little time. With sanitizers, optimising it would cost more
# than it saves, and a call for each check compiles faster than the check itself.
function(ninefold_sanitize_cheaply target)
  if(NINEFOLD_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -Og --param=asan-instrumentation-with-call-threshold=0)
  endif()
endfunction()

# Makes the current folder a layer. Its headers are included as "FOLDER/name.hpp" through a link in
# a directory of their own, so a target that does not link the layer cannot include them.
function(ninefold_layer target)
  get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  set(includes "${PROJECT_BINARY_DIR}/layers/${target}")
  file(MAKE_DIRECTORY "${includes}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${includes}/${folder}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "${includes}")
  target_link_libraries(${target} PRIVATE ninefold_settings)
  get_target_property(type ${target} TYPE)
  get_target_property(sources ${target} SOURCES)

  # NINEFOLD_PREBUILT names a finished build of the same sources, whose archives are then linked.
  if(NINEFOLD_PREBUILT AND type STREQUAL STATIC_LIBRARY)
    set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX UNITY_BUILD OFF)
    target_link_libraries(${target} PRIVATE "${NINEFOLD_PREBUILT}/${folder}/lib${target}.a")
    return()
  endif()

  # Under CMAKE_UNITY_BUILD each folder is one unit, so its heavy headers are parsed once, unless
  # the user has chosen a size of unit.
  if(DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    set_property(SOURCE "${source}" PROPERTY UNITY_GROUP ${group})
  endforeach()
endfunction()
