#pragma once

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

// What using an item does to the hand that holds it. A player in creative mode loses nothing.
namespace orrery {

enum class Hand : std::uint8_t;

ItemStack held_by(const View& view, EntityId player, Hand hand);
void set_held(Tx& tx, EntityId player, Hand hand, ItemStack stack);

void use_up_held(Tx& tx, EntityId player, Hand hand, int count = 1);

/// One of the held items becomes `result`, as a bucket is filled. What does not fit in the inventory is dropped.
/// In creative mode, the player gets the result unless they have one.
void exchange_held(Tx& tx, EntityId player, Hand hand, const ItemStack& result);

}  // namespace orrery
