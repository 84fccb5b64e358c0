#pragma once

#include <string_view>

#include "worlds/model/block_entity.hpp"
#include "worlds/store/tx.hpp"

// What passes between an item's components and a block entity: contents, names, patterns, profiles, sherds and bees.
namespace orrery {

/// Gives the block entity at `at`, if there is one, what `placed` carries. Contents that find no slot are dropped.
void unpack_item(Tx& tx, BlockPos at, const ItemStack& placed);

/// `stack` with one component, such as "custom_name", as `row` has it.
ItemStack with_carried(ItemStack stack, const BlockEntity& row, std::string_view component_name);

/// For a block that is picked: what decides its looks, or with `everything` all that an item may hold of it.
ItemStack picked_from(ItemStack stack, const BlockEntity& row, bool everything);

}  // namespace orrery
