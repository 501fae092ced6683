# Runs as the wheel is staged. It copies in the libraries that `module` loads, and every notice that
# must go with them. They stay shared, as Debian has no oneTBB or nauty that a module can link in.
cmake_policy(VERSION 3.22)
set(folder "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/ninefold/third-party")
file(MAKE_DIRECTORY "${folder}")

# Copies the notice of the Debian package that has a file, named for its source package and version.
# Sets `has_notice`.
function(copy_notice path)
  # dpkg knows some files under /lib, and others under /usr/lib.
  string(REGEX REPLACE "^(/usr)?/" "*/" pattern "${path}")
  execute_process(COMMAND dpkg-query --search "${pattern}" OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:,]+" package "${owner}")
  set(notice "/usr/share/doc/${package}/copyright")
  if(NOT EXISTS "${notice}")
    message(WARNING "No notice was found for ${path}, so this wheel is only for the system that built it.")
    set(has_notice FALSE PARENT_SCOPE)
    return()
  endif()

  execute_process(COMMAND dpkg-query --show [[--showformat=${source:Package}_${source:Version}\n]] ${package}
    OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^\n]+" source "${source}")
  file(COPY_FILE "${notice}" "${folder}/${source}.txt")
  set(has_notice TRUE PARENT_SCOPE)
endfunction()

file(GET_RUNTIME_DEPENDENCIES MODULES "${module}" RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld(-|64)" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.so")
foreach(library IN LISTS libraries)
  copy_notice("${library}")
  if(has_notice)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${folder}/${name}")
  endif()
endforeach()

# These three are only headers, so their code is in the module itself.
copy_notice(/usr/include/nlohmann/json.hpp)
copy_notice(/usr/include/*utf8/checked.h)
execute_process(COMMAND "${python}" -c [[
from importlib.metadata import files
print(next(file for file in files("pybind11") if file.name == "LICENSE").read_text(), end="")]]
  OUTPUT_VARIABLE text ERROR_QUIET)
if(text)
  file(WRITE "${folder}/pybind11.txt" "${text}")
else()
  copy_notice(/usr/include/pybind11/pybind11.h)
endif()

# Debian's notices name these licences, and do not repeat them.
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1)
  if(EXISTS /usr/share/common-licenses/${licence})
    file(COPY_FILE /usr/share/common-licenses/${licence} "${folder}/${licence}")
  endif()
endforeach()
