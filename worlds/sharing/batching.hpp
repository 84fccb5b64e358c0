#pragma once

#include "worlds/format/save_layout.hpp"

namespace orrery {

/// What makes these changes in this store, whichever of its worlds share chunks.
Batch batch_for(const Changes& changes, Storage& storage);

/// Throws as `Storage::transact` does. Returns the writes that were lost to a damaged index: each key, and the damage.
std::vector<std::string> commit_changes(const Changes& changes, Storage& storage);

}  // namespace orrery
