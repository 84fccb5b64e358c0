#pragma once

#include <optional>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

class Behaviours;

/// Where the player has arrows: the off hand first, as in the game.
std::optional<int> slot_with_arrows(const Inventory& inventory);

/// The held item has been in use for `ticks`. It does nothing unless that is a crossbow.
void keep_charging_crossbow(Tx& tx, EntityId player, Hand hand, int ticks);

/// For a held trident: throws it, or with Riptide its holder.
bool raise_trident(Tx& tx, EntityId player, Hand hand);
bool release_trident(Tx& tx, EntityId player, Hand hand, int ticks_held);

void add_crossbow(Behaviours& behaviours);

}  // namespace orrery
