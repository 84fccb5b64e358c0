#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "net/load/report/report.hpp"

namespace orrery::net::load {

struct Series {
  std::string figure;
  std::string_view label;
};

/// Up to two figures over the run, as HTML with an SVG in it. Empty if none of them was measured.
std::string chart(const Report& report, std::string_view title, const std::vector<Series>& series);

/// Any bytes, as text for HTML.
std::string escaped(std::string_view text);

}  // namespace orrery::net::load
