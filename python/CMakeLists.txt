find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

# It sees the installed header, and no layer.
pybind11_add_module(_core NO_EXTRAS core.cpp)
target_link_libraries(_core PRIVATE ninefold::ninefold ninefold_settings)
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
install(TARGETS _core LIBRARY DESTINATION ninefold)
