#pragma once

#include <string_view>

#include "worlds/model/game_mode.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/view.hpp"

// What several actions ask before they do anything. Guards only read.
namespace orrery {

GameMode mode_of(const View& view, EntityId player);

/// Alive, with the world loaded on their client, and not about to leave it.
bool may_interact(const View& view, EntityId player);

/// Whether the player may interact, and the block is loaded, inside the world's height and within reach.
bool may_touch(const View& view, EntityId player, BlockPos at);

/// Whether the player may touch the block, and their game mode lets them change the world.
bool may_build(const View& view, EntityId player, BlockPos at);
/// As `may_build`, but in adventure mode the held stack's `permit` decides: "can_break" or "can_place_on".
bool may_build_with(const View& view, EntityId player, BlockPos at, const ItemStack& held, std::string_view permit);

/// Whether the player may interact, and is no spectator.
bool may_handle_items(const View& view, EntityId player);

/// An operator in creative mode, who may place, edit and break command blocks and their like.
bool is_game_master(const View& view, EntityId player);

/// False for a command block or its like, unless the player is a game master.
bool may_handle_block(const View& view, EntityId player, Block block);

}  // namespace orrery
