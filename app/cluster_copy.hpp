#pragma once

#include <string>

#include "app/settings/sources.hpp"
#include "app/system/process.hpp"

namespace orrery::app {

/// `orrery cluster copy`: copies the data folder's store into the database of `storage.url`, or back. Neither may be
/// in use, the target must hold no store, and it gets all of the records or none.
ExitCode copy_store(const ServeOptions& options, const std::string& target);

}  // namespace orrery::app
