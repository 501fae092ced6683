file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
if(NOT EMSCRIPTEN)
  # Compiled and never linked, so that the linter sees these files too.
  file(GLOB platform CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/support/webassembly/*.cpp)
  add_library(ninefold_js OBJECT EXCLUDE_FROM_ALL ${sources} ${platform})
else()
  add_executable(ninefold_js ${sources})
  set(imports ${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js)
  set_target_properties(ninefold_js PROPERTIES OUTPUT_NAME ninefold SUFFIX .mjs LINK_DEPENDS ${imports})
  # src/engine.js hands the compiled module over, so the glue needs nothing of Node or of a page.
  target_link_options(ninefold_js PRIVATE
    --no-entry --js-library=${imports} -sENVIRONMENT=web,worker
    -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile -sEXPORTED_FUNCTIONS=_callEngine,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
  # Any higher level runs Binaryen, and conda-forge's is older than its Emscripten needs.
  target_link_options(ninefold_js PRIVATE -O1)
  # Little of the time goes in these, and much of the size.
  foreach(target ninefold_js ninefold_formats ninefold_support pugixml__pugixml)
    target_compile_options(${target} PRIVATE -Os)
  endforeach()
endif()
ninefold_layer(ninefold_js)
target_link_libraries(ninefold_js PRIVATE ninefold_formats)
