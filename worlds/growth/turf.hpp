#pragma once

#include "worlds/data/ids.hpp"

// Turf's random tick does nothing unless it is smothered, or there is dirt that takes it within one block sideways.
// worlds/tick/repose.cpp counts on that.
namespace orrery {

/// Grass or mycelium.
bool is_turf(BlockState state);
bool smothers(BlockState turf, BlockState cover);
/// Whether dirt under `cover` can become turf, given light.
bool takes_turf(BlockState turf, BlockState cover);

}  // namespace orrery
