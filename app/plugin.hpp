#pragma once

#include <string>

#include "app/system/process.hpp"

namespace orrery::app {

/// `orrery plugin test`: loads the folder's plugins, and runs each test file there. Succeeds only if all load and pass.
ExitCode test_plugins(const std::string& folder);
ExitCode print_plugin_types();
ExitCode print_plugin_reference();

}  // namespace orrery::app
