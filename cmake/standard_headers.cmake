# Parsing the standard library is a third of a build, so it is done once. The presets that lint and compile file by file
# turn this off, and so find an include that is missing.
file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
add_library(standard_headers OBJECT ${PROJECT_BINARY_DIR}/standard_headers.cpp)
set_target_properties(standard_headers PROPERTIES UNITY_BUILD OFF)
target_precompile_headers(
  standard_headers PRIVATE
  <algorithm> <array> <bit> <charconv> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <mutex>
  <numeric> <optional> <ranges> <set> <span> <sstream> <string> <thread> <tuple> <unordered_map> <variant> <vector>)
# With a time in it, ccache would never see the same header twice.
target_compile_options(standard_headers PRIVATE "SHELL:-Xclang -fno-pch-timestamp")

function(orrery_reuse_standard_headers)
  foreach(target ${ARGN})
    target_precompile_headers(${target} REUSE_FROM standard_headers)
  endforeach()
endfunction()
