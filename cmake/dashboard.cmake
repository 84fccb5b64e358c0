# Builds the dashboard's files, and the chart library from npm, into the program. See net/admin/dashboard_files.hpp.

set(chart_library ${PROJECT_SOURCE_DIR}/node_modules/uplot/dist)
if(NOT EXISTS ${chart_library})
  message(FATAL_ERROR "The uplot package is missing: run ./dev build, or npm ci")
endif()

set(folder ${PROJECT_SOURCE_DIR}/net/admin/dashboard)
file(GLOB dashboard_files CONFIGURE_DEPENDS ${folder}/*.html ${folder}/*.css ${folder}/*.js ${folder}/*.svg)
list(APPEND dashboard_files ${chart_library}/uPlot.esm.js ${chart_library}/uPlot.min.css)
set(dashboard_source ${PROJECT_BINARY_DIR}/generated/net/admin/dashboard_files.cpp)
add_custom_command(
  OUTPUT ${dashboard_source}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${dashboard_files}" -DOUTPUT=${dashboard_source}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_dashboard.cmake
  DEPENDS ${dashboard_files} ${PROJECT_SOURCE_DIR}/cmake/embed_dashboard.cmake
  COMMENT "Embedding the dashboard"
  VERBATIM)
target_sources(orrery_net PRIVATE ${dashboard_source})
