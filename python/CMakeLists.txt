find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

# It sees the installed header, and no layer.
pybind11_add_module(_core NO_EXTRAS core.cpp)
target_link_libraries(_core PRIVATE ninefold::ninefold ninefold_settings)
# The old kind of search path also serves the libraries that the module's own libraries load.
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL LINKER:--disable-new-dtags)
set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/third-party)
install(TARGETS _core LIBRARY DESTINATION ninefold)

install(CODE "
  set(module [[$<TARGET_FILE:_core>]])
  set(python [[${Python_EXECUTABLE}]])")
install(SCRIPT ${PROJECT_SOURCE_DIR}/cmake/WheelFiles.cmake)
