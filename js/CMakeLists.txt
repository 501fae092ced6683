file(GLOB engine CONFIGURE_DEPENDS engine/*.cpp)
file(GLOB program CONFIGURE_DEPENDS program/*.cpp)

if(NOT EMSCRIPTEN)
  # Compiled and never linked, so that the linter sees these files too.
  file(GLOB platform CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/support/webassembly/*.cpp)
  add_library(ninefold_js OBJECT EXCLUDE_FROM_ALL ${engine} ${program} ${platform})
  ninefold_layer(ninefold_js)
  target_link_libraries(ninefold_js PRIVATE ninefold_publish)
  target_include_directories(ninefold_js PRIVATE $<TARGET_PROPERTY:ninefold,INTERFACE_INCLUDE_DIRECTORIES>)
  return()
endif()

# ninefold_module(FOLDER LINK_OPTION...) links the sources in that folder, as FOLDER.wasm and its glue.
function(ninefold_module folder)
  set(target ninefold_js_${folder})
  set(imports ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/imports.js)
  add_executable(${target} ${${folder}})
  ninefold_layer(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${folder} SUFFIX .mjs LINK_DEPENDS ${imports})
  # JavaScript hands the compiled module over, so the glue needs nothing of Node or of a page.
  target_link_options(${target} PRIVATE ${ARGN} --js-library=${imports} -sENVIRONMENT=web,worker
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
  # Any higher level runs Binaryen, and conda-forge's is older than its Emscripten needs.
  target_link_options(${target} PRIVATE -O1)
endfunction()

ninefold_module(engine --no-entry -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sEXPORTED_FUNCTIONS=_callEngine,_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8)
target_link_libraries(ninefold_js_engine PRIVATE ninefold_formats)

ninefold_module(program -sINVOKE_RUN=0 -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,print,printErr
  -sEXPORTED_FUNCTIONS=_main -sEXPORTED_RUNTIME_METHODS=HEAPU8,FS,callMain)
target_link_libraries(ninefold_js_program PRIVATE ninefold)

# Little of the time goes in these, and much of the size.
foreach(target ninefold ninefold_js_engine ninefold_js_program ninefold_formats ninefold_maths ninefold_publish
    ninefold_rules ninefold_support pugixml__pugixml SQLite__SQLite3)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
# These have copies of their functions for every width of cell set, which -O3 would swell.
foreach(target ninefold_common ninefold_generator ninefold_grader)
  target_compile_options(${target} PRIVATE -O2)
endforeach()
