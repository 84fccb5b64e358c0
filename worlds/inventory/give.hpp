#pragma once

#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Tops up stacks of the same kind (held, off hand, hotbar, storage), then fills empty slots (hotbar, storage).
/// `stack` may be of any size. Returns what did not fit.
[[nodiscard]] ItemStack add_to_inventory(Inventory& inventory, ItemStack stack);
[[nodiscard]] ItemStack add_to_inventory(Tx& tx, EntityId player, ItemStack stack);

/// As the `give` command: what does not fit lands in front of the player, in whole stacks, ready to be picked up.
void give(Tx& tx, EntityId player, ItemStack stack);

}  // namespace orrery
