#pragma once

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct Damage;

/// Drops a mob's loot and experience, if the rule mob_drops is on. Call it before its condition is cleared.
void drop_spoils(Tx& tx, EntityId mob, const Damage& cause);

/// Lets a stack hop from where the entity stands. An empty stack makes nothing.
void drop_from_entity(Tx& tx, EntityId entity, const ItemStack& stack, Random& random);

}  // namespace orrery
