#pragma once

#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

// A bundle holds the weight of one stack, made up of any kinds. What went in last comes out first.
namespace orrery {

/// False too for a stack of several, which would share what is put in, and for one whose contents cannot be read, which
/// would lose them. The other functions take only what passes.
bool is_bundle(const ItemStack& stack);

/// How many of the stack the bundle takes.
int room_in_bundle(const ItemStack& bundle, const ItemStack& stack);
/// Moves in as many as it takes.
void put_in_bundle(ItemStack& bundle, ItemStack& stack);
/// The stack at `index`, or else the first. Empty if the bundle is.
[[nodiscard]] ItemStack take_from_bundle(ItemStack& bundle, int index = 0);

/// The held item has been in use for `ticks`. A bundle throws out a stack now and then.
void keep_emptying_bundle(Tx& tx, EntityId player, Hand hand, int ticks);

}  // namespace orrery
