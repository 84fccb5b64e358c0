#pragma once

#include <memory>
#include <string>

#include "runtime/base/result.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery {

/// Reads a store that nothing has yet been written to, and refuses it by throwing a std::runtime_error.
using VetStore = std::function<void(Storage&)>;

/// Opens `orrery.db` in the folder, creating both if need be, and keeps every other server out of the folder until the
/// Storage is destroyed. A file that is cut, damaged, not Orrery's or of a later version is refused and left as it is.
Result<std::unique_ptr<Storage>> open_sqlite_storage(const std::string& data_folder, const VetStore& vet = {});

/// The store as it is at this moment, whatever a running server commits later. It makes the same refusals, refuses a
/// missing store too, and creates and changes nothing. If no server is running, none can start until it is destroyed.
Result<std::unique_ptr<Storage>> view_sqlite_storage(const std::string& data_folder);

}  // namespace orrery
