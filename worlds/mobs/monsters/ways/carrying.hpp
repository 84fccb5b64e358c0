#pragma once

#include "worlds/mobs/species.hpp"

// An enderman and the block in its hands.
namespace orrery {

/// One second's chance that it picks up a block nearby, or puts down the one that it has.
void move_blocks_about(const Mob& mob);
/// For a species' `slain`.
void drop_carried_block(const Mob& mob, EntityId killer);

}  // namespace orrery
