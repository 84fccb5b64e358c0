#pragma once

#include "runtime/base/result.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {

/// From the form in which the game saves one. `Items` become its stacks, and the rest is kept as it came.
Result<BlockEntity> block_entity_from_nbt(BlockEntityKind kind, nbt::Compound saved);

}  // namespace orrery
