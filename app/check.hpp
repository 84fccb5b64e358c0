#pragma once

#include "app/settings/sources.hpp"
#include "app/system/process.hpp"

namespace orrery::app {

/// `orrery check`: prints each problem of the store, then what it holds. Succeeds only if there is no problem.
ExitCode check(const ServeOptions& options);

}  // namespace orrery::app
