#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/telemetry/status.hpp"

// The dashboard's answers as lines for the console. Without a world's name, they are about the costliest.
namespace orrery {

std::vector<std::string> pace_report(const StatusSource& status, const std::optional<std::string>& world);
std::vector<std::string> lag_report(const StatusSource& status, const std::optional<std::string>& world);

}  // namespace orrery
