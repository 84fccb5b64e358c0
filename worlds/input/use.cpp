#include "worlds/input/use.hpp"

#include <cmath>
#include <utility>

#include "worlds/blocks/container.hpp"
#include "worlds/blocks/placement.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/items/behaviour.hpp"
#include "worlds/items/held.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/survival/hands/consume.hpp"
#include "worlds/survival/hands/readiness.hpp"

namespace orrery {
namespace {

/// Some shapes reach out of their block, but none by more than half a block.
bool is_on_block(Vec3 cursor) {
  const auto fits = [](double offset) { return std::abs(offset - 0.5) <= 1.0000001; };
  return fits(cursor.x) && fits(cursor.y) && fits(cursor.z);
}

bool use_block(Tx& tx, PlacedBlock block, const Touch& touch) {
  const auto& inventory = tx.get<Inventory>(touch.player);
  // Sneaking with something in hand uses the item instead of the block.
  const bool holds_something = !inventory.held(Hand::main).empty() || !inventory.held(Hand::off).empty();
  if (tx.get<Stance>(touch.player).sneaking && holds_something) {
    return false;
  }
  const BlockBehaviour& behaviour = behaviour_of(block.state);
  if (mode_of(tx, touch.player) == GameMode::spectator) {
    return is_container(tx, block.at) && behaviour.use != nullptr && behaviour.use(tx, block, touch);
  }
  const ItemStack held = inventory.held(touch.hand);
  if (!held.empty() && behaviour.use_with_item != nullptr && behaviour.use_with_item(tx, block, touch, held)) {
    return true;
  }
  return touch.hand == Hand::main && behaviour.use != nullptr && behaviour.use(tx, block, touch);
}

bool use_held_on_block(Tx& tx, PlacedBlock block, const Touch& touch) {
  const ItemStack held = held_by(tx, touch.player, touch.hand);
  if (held.empty() || !may_build_with(tx, touch.player, block.at, held, "can_place_on")) {
    return false;
  }
  const auto hook = behaviour_of(held.item).use_on_block;
  return (hook != nullptr && hook(tx, block, touch)) || place_held_block(tx, block.at, touch);
}

bool put_on(Tx& tx, EntityId player, Hand hand) {
  Inventory inventory = tx.get<Inventory>(player);
  ItemStack& held = inventory.stacks[inventory.slot_of(hand)];
  const auto slot = worn_slot(held);
  if (!slot || !wearing_of(held, entity_kinds::player)->swappable) {
    return false;
  }
  ItemStack& worn = inventory.stacks[*slot];
  const bool creative = mode_of(tx, player) == GameMode::creative;
  if (worn.same_kind(held) || (enchantment_level(worn, "binding_curse") > 0 && !creative)) {
    return false;
  }
  ItemStack taken_off;
  if (worn.empty() && creative) {
    worn = held.with_count(1);
  } else if (held.count == 1) {
    std::swap(worn, held);
  } else {
    taken_off = add_to_inventory(inventory, std::exchange(worn, split(held, 1)));
  }
  tx.set(player, std::move(inventory));
  drop_from_player(tx, player, taken_off);
  return true;
}

bool use_held(Tx& tx, EntityId player, Hand hand) {
  const ItemStack held = held_by(tx, player, hand);
  if (is_cooling_down(tx, player, held.item)) {
    return false;
  }
  const auto hook = behaviour_of(held.item).use;
  if (hook == nullptr && consuming_of(held)) {
    return start_consuming(tx, player, hand);
  }
  if ((hook == nullptr || !hook(tx, player, hand)) && !put_on(tx, player, hand)) {
    return false;
  }
  if (component(held, "use_cooldown") != nullptr && tx.find<UsingItem>(player) == nullptr) {
    start_cooldown(tx, player, held.item, use_cooldown_ticks_of(held));
  }
  return true;
}

}  // namespace

void use_on_block(Tx& tx, EntityId player, const actions::UseOnBlock& use) {
  tx.emit(events::SequenceHandled{player, use.sequence});
  if (may_touch(tx, player, use.at) && is_on_block(use.cursor)) {
    const PlacedBlock block = placed_at(tx, use.at);
    const Touch touch{player, use.hand, use.face, use.cursor};
    const auto click = [&] {
      return scripts::with_held(tx, player, use.hand,
                                scripts::at_block(tx, player, use.at, data::block_of(block.state)));
    };
    if (scripts::propose(tx, Hook::use, click) &&
        (use_block(tx, block, touch) || use_held_on_block(tx, block, touch))) {
      return;
    }
  }
  doubt_block(tx, player, use.at);
  doubt_block(tx, player, use.at.beside(use.face));
  doubt_slot(tx, player, tx.get<Inventory>(player).slot_of(use.hand));
}

void use_item(Tx& tx, EntityId player, const actions::UseItem& use) {
  tx.emit(events::SequenceHandled{player, use.sequence});
  if (use.rotation && may_interact(tx, player)) {
    Body body = tx.get<Body>(player);
    body.rotation = *use.rotation;
    tx.set(player, body);
  }
  const auto click = [&] { return scripts::with_held(tx, player, use.hand); };
  if (!may_handle_items(tx, player) || !scripts::propose(tx, Hook::use, click) || !use_held(tx, player, use.hand)) {
    // The client may have thrown, poured or eaten it.
    doubt_slot(tx, player, tx.get<Inventory>(player).slot_of(use.hand));
  }
}

}  // namespace orrery
