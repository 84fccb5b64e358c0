#pragma once

#include <memory>
#include <string>

#include "runtime/base/result.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery {

/// Opens `orrery.db` in the folder, creating both if need be, and keeps every other server out of the folder until the
/// Storage is destroyed. A file that is not Orrery's, or is of a later version, is refused and left as it is.
Result<std::unique_ptr<Storage>> open_sqlite_storage(const std::string& data_folder);

}  // namespace orrery
