#pragma once

#include "worlds/format/save_layout.hpp"

namespace orrery {

/// What makes these changes in this store, whichever of its worlds share chunks.
Batch batch_for(const Changes& changes, Storage& storage);

}  // namespace orrery
