#pragma once

#include "app/moving/moving.hpp"
#include "app/settings/sources.hpp"
#include "app/system/process.hpp"

// The progress goes to standard error, and the summary to standard output.
namespace orrery::app {

ExitCode import_command(moving::ImportOptions options, const ServeOptions& store);
ExitCode export_command(const std::string& world, const std::string& folder, const ServeOptions& store);

}  // namespace orrery::app
