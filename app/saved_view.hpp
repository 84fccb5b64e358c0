#pragma once

#include "app/storage.hpp"

namespace orrery::app {

/// As `view_store`, after asking the data folder's server to save, if one runs. It prints a line if that fails.
Result<std::unique_ptr<Storage>> view_after_saving(const StoreLocation& location);

}  // namespace orrery::app
