#pragma once

#include <memory>
#include <string>

#include "runtime/storage/registry.hpp"

namespace orrery {

/// The members and leases of the store that `open_postgres_storage` opens with this URL. It makes the same refusals.
Result<std::unique_ptr<Registry>> open_postgres_registry(const std::string& url);

}  // namespace orrery
