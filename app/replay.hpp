#pragma once

#include <string>

#include "app/system/process.hpp"

namespace orrery::app {

/// `orrery replay`: prints the trace's failures and a summary, or the first difference. It only reads the file.
ExitCode replay_trace(const std::string& path);

}  // namespace orrery::app
