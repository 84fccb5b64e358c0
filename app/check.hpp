#pragma once

#include <string>

#include "app/system/process.hpp"

namespace orrery::app {

/// `orrery check`: prints each problem of the folder's store, then what it holds. Succeeds only if there is no problem.
ExitCode check(const std::string& data_folder);

}  // namespace orrery::app
