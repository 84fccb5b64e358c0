#pragma once

#include <string>
#include <string_view>

#include "net/load/scenario.hpp"
#include "runtime/base/result.hpp"

namespace orrery::app {

/// `path` names the scenario. An error starts with it and the line.
Result<net::load::Scenario> parse_scenario(std::string_view text, const std::string& path);

}  // namespace orrery::app
