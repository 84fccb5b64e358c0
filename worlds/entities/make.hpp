#pragma once

#include "worlds/model/entity_data.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// A new entity of any kind but the player, ready for Tx::spawn. An item made so holds nothing, and soon despawns.
EntityData make_entity(EntityKind kind, Placement placement);

/// A dropped item, ready for Tx::spawn.
EntityData make_item(ItemStack stack, Vec3 position, Vec3 velocity, std::int32_t pickup_delay_ticks);

/// The stream for something that happens at one block in this tick.
Random random_at(const View& view, std::string_view purpose, BlockPos at);

/// Lets a stack hop out of a block, whose chunk must be loaded. An empty stack makes nothing.
void drop_from_block(Tx& tx, BlockPos at, const ItemStack& stack, Random& random);

}  // namespace orrery
