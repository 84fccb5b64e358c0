#pragma once

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// What becomes of the items in a container that is replaced.
enum class Contents : std::uint8_t { spill, discard };

/// Sets one block, in a loaded chunk and inside the world's height, and keeps its BlockEntity row in step. Another
/// state of the same block keeps its contents. Returns false if the block was in that state already.
bool replace_block(Tx& tx, BlockPos at, BlockState state, Contents contents = Contents::spill);

struct Destruction {
  /// Whoever sees and hears it without being told.
  EntityId breaker = EntityId::none;
  /// Whether the block itself drops. A container's contents always do.
  bool drops = true;
  /// Decides what drops; air is a bare hand. Without a breaker, blocks drop as for the right tool.
  Item tool = Item::air;
};

/// Breaks a block with its particles and sound, and the other half of a door, a bed or a tall plant with it. Water
/// that it held stays. Returns false if there was only air.
bool destroy_block(Tx& tx, BlockPos at, Destruction how = {});

}  // namespace orrery
