#pragma once

#include "worlds/blocks/behaviour.hpp"

namespace orrery {

/// What an item does. Every hook is optional, returns whether it did anything, and uses up or wears the item itself.
struct ItemBehaviour {
  /// After the block has passed the click by, for a player who may build there. If it does nothing, an item that is a
  /// block is placed.
  bool (*use_on_block)(Tx&, PlacedBlock, const Touch&) = nullptr;
  bool (*use)(Tx&, EntityId player, Hand) = nullptr;
  /// The player lets go of an item that they were drawing, such as a bow.
  bool (*release)(Tx&, EntityId player, Hand, int ticks_held) = nullptr;
  /// Takes the place of being thrown out. `stack` is what the slot holds, and is to hold afterwards. Whatever else
  /// comes back, such as a filled bucket, goes in `extra`.
  bool (*dispense)(Tx&, PlacedBlock dispenser, ItemStack& stack, ItemStack& extra) = nullptr;
  /// Where `dispense` does nothing, the dispenser clicks and keeps the item.
  bool never_thrown = false;

  ORRERY_FIELDS(use_on_block, use, release, dispense, never_thrown)
};

const ItemBehaviour& behaviour_of(Item item);

}  // namespace orrery
