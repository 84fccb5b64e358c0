#pragma once

#include <optional>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/store/view.hpp"

// Which block entities hold stacks. worlds/containers/ and worlds/cooking/ say what they do with them.
namespace orrery {

/// 0 for a kind that holds none.
int container_size(BlockEntityKind kind);

/// The window of one such block on its own.
std::optional<MenuKind> menu_of(BlockEntityKind kind);

/// Whether the block has a window. False too in an unloaded chunk.
bool is_container(const View& view, BlockPos at);

/// Null unless the block has a block entity of the right kind, which a damaged save may deny it.
const BlockEntity* block_entity_of(const View& view, PlacedBlock block);

bool holds_nothing(const BlockEntity& container);

}  // namespace orrery
