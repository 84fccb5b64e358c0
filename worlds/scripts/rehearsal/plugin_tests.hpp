#pragma once

#include <optional>
#include <string>
#include <vector>

#include "worlds/scripts/reload.hpp"

namespace orrery::scripts {

struct TestResult {
  std::string name;
  std::optional<std::string> failure;
};

/// Runs each `test` of a file on a Rehearsal of its own. A file that does not load is one failed test.
std::vector<TestResult> run_plugin_tests(const PluginFolder& plugins, const PluginFile& file);

}  // namespace orrery::scripts
