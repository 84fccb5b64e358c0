#pragma once

#include <string>
#include <vector>

#include "app/settings/settings.hpp"

namespace orrery::app {

/// Every value in the file, as text, under its dotted key. The error names the file, and the line if there is one.
Result<std::vector<Assignment>> read_toml_file(const std::string& path);

}  // namespace orrery::app
