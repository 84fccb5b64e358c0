#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/settings/settings.hpp"

namespace orrery::app {

/// All of a file. One that is larger is surely the wrong one, and is refused.
Result<std::string> read_text(const std::string& path, std::size_t largest_bytes);

/// Every value in the file, as text, under its dotted key. The error names the file, and the line if there is one.
Result<std::vector<Assignment>> read_toml_file(const std::string& path);

}  // namespace orrery::app
