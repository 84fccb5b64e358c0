# Writes the C++ source that holds some files.
#   cmake "-DFILES=A;B" -DOUTPUT=FILE -P embed_dashboard.cmake
set(entries)
foreach(file ${FILES})
  cmake_path(GET file FILENAME name)
  file(SIZE ${file} size)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"net/admin/dashboard_files.hpp\"

std::span<const orrery::net::DashboardFile> orrery::net::dashboard_files() {
  static constexpr DashboardFile files[] = {
${entries}  };
  return files;
}
")
