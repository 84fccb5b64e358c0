#pragma once

#include "worlds/anvil/remarks.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/nbt.hpp"

// Between a row and the tags that 26.1 saves for a block entity, without its kind and place.
namespace orrery::anvil {

/// What Orrery has no other place for stays in the row's data.
BlockEntity read_block_entity(BlockEntityKind kind, nbt::Compound tags, Remarks& remarks);
nbt::Compound write_block_entity(BlockEntity row, BlockState block);
/// The game ticks these for ever. Orrery wakes each once, and it then sleeps or goes on by itself.
bool needs_waking(const BlockEntity& row);

}  // namespace orrery::anvil
