#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct Destruction {
  /// Whoever sees and hears it without being told.
  EntityId breaker = EntityId::none;
  /// Whether the block itself drops. A container's contents always do.
  bool drops = true;
  /// Decides what drops; empty is a bare hand. Without a breaker, blocks drop as for the right tool.
  ItemStack tool;
  /// Above 0 for an explosion whose drops decay.
  float explosion_radius = 0;
  /// Whether there are particles and a sound.
  bool shown = true;
};

/// Breaks a block, and the other half of a door, a bed or a tall plant with it. Water that it held stays. Returns
/// false if there was only air.
bool destroy_block(Tx& tx, BlockPos at, const Destruction& how = {});

/// Drops what breaking the block gives, and leaves the block alone. A shulker box's stacks go with the drop.
void drop_loot(Tx& tx, PlacedBlock block, const Destruction& how = {});

}  // namespace orrery
