#pragma once

#include "app/settings/sources.hpp"
#include "app/system/process.hpp"

namespace orrery::app {

/// `orrery serve`: runs a server until it is told to stop. Call it once, before any thread starts.
ExitCode serve(const ServeOptions& options);

}  // namespace orrery::app
