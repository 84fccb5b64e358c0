#pragma once

#include <span>
#include <string_view>

namespace orrery::net {

struct DashboardFile {
  std::string_view name;
  std::string_view contents;
};

/// Those of net/admin/dashboard/ and the chart library's. cmake/dashboard.cmake builds them into the program.
std::span<const DashboardFile> dashboard_files();

}  // namespace orrery::net
