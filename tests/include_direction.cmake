# Fails if a file under ROOT includes what its layer may not.
#   cmake -D ROOT=FOLDER -P include_direction.cmake
cmake_minimum_required(VERSION 3.25)

# Each may include from those before it.
set(layers runtime worlds net actors app)
set(layers_with_caf actors app)

# The simulation's libraries are listed, not those that it may not use, so that a new clock, thread, lock, socket, file
# or logger cannot slip in. Add only what does pure computation.
set(pure_headers
    algorithm any array bit bitset cassert cctype cfloat charconv climits cmath compare concepts coroutine cstddef
    cstdint cstdlib cstring deque exception functional initializer_list iterator limits list map memory new numbers
    numeric optional queue ranges set span stack stdexcept string string_view system_error tuple type_traits
    unordered_map unordered_set utility variant vector
    "fmt/(core|format|ranges)\\.h" "boost/(algorithm|container|json|unordered)[/.].*"
    "boost/locale/utf\\.hpp" "lua\\.hpp" "lz4\\.h" "xxhash\\.h" "zstd\\.h"
    "runtime/(base|tick)/.*" "runtime/faults/disk_fault\\.hpp" "worlds/.*"
    # Only the interface, through which the save format is read outside the tick.
    "runtime/storage/(storage|counted_keys)\\.hpp")
list(JOIN pure_headers "|" pure_pattern)

function(check_include file layer header)
  string(REGEX MATCH "^[^/]+" folder "${header}")
  list(FIND layers ${layer} own_rank)
  list(FIND layers "${folder}" included_rank)
  if(header MATCHES "(^|/)\\.\\./")
    set(fault "write the path from the root")
  elseif(included_rank GREATER own_rank OR folder STREQUAL "tests")
    set(fault "${folder}/ is above ${layer}/")
  elseif(folder STREQUAL "caf" AND NOT layer IN_LIST layers_with_caf)
    set(fault "CAF belongs in actors/ and app/")
  elseif(layer STREQUAL "worlds" OR file MATCHES "^runtime/(base|tick)/.*\\.hpp$")
    if(NOT header MATCHES "^(${pure_pattern})$")
      set(fault "not known to be pure")
    endif()
  endif()
  if(fault)
    message(NOTICE "${file} includes ${header}: ${fault}")
    set_property(GLOBAL PROPERTY failed TRUE)
  endif()
endfunction()

foreach(layer ${layers})
  file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${layer}/*.[ch]pp)
  if(NOT files)
    message(FATAL_ERROR "There are no sources in ${ROOT}/${layer}")
  endif()
  foreach(file ${files})
    file(STRINGS ${ROOT}/${file} lines REGEX "^[ \t]*#[ \t]*include")
    foreach(line ${lines})
      if(line MATCHES "[<\"]([^>\"]+)[>\"]")
        check_include(${file} ${layer} ${CMAKE_MATCH_1})
      endif()
    endforeach()
  endforeach()
endforeach()

get_property(failed GLOBAL PROPERTY failed)
if(failed)
  message(FATAL_ERROR "Some includes point the wrong way")
endif()
