#pragma once

#include <vector>

#include "worlds/data/item_defaults.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"

// Eating and drinking.
namespace orrery {

/// The `use` hook of all that can be consumed. False for food that the player is too full for.
bool start_consuming(Tx& tx, EntityId player, Hand hand);

/// The held item has been in use for `ticks`. False once that has finished it; true for what is never consumed.
bool keep_consuming(Tx& tx, EntityId player, Hand hand, int ticks);

void apply_consume_effects(Tx& tx, EntityId entity, data::ConsumeEffects listed);

/// What a potion, a tipped arrow, a suspicious stew or an ominous bottle gives, for as long as that item gives it.
std::vector<ActiveEffect> doses_in(const ItemStack& stack);

}  // namespace orrery
