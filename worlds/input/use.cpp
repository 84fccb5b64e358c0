#include "worlds/input/use.hpp"

#include <cmath>
#include <utility>

#include "worlds/blocks/container.hpp"
#include "worlds/blocks/placement.hpp"
#include "worlds/blocks/replace.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/events.hpp"

namespace orrery {
namespace {

/// Some shapes reach out of their block, but none by more than half a block.
bool is_on_block(Vec3 cursor) {
  const auto fits = [](double offset) { return std::abs(offset - 0.5) <= 1.0000001; };
  return fits(cursor.x) && fits(cursor.y) && fits(cursor.z);
}

/// Sneaking with something in hand uses the item instead of the block.
bool opens_container(const View& view, EntityId player, const actions::UseOnBlock& use) {
  const auto& inventory = view.get<Inventory>(player);
  const bool holds_something = !inventory.held(Hand::main).empty() || !inventory.held(Hand::off).empty();
  return use.hand == Hand::main && is_container(view, use.at) &&
         !(view.get<Stance>(player).sneaking && holds_something);
}

void use_up_one(Tx& tx, EntityId player, Hand hand) {
  if (mode_of(tx, player) != GameMode::creative) {
    Inventory inventory = tx.get<Inventory>(player);
    split(inventory.stacks[inventory.slot_of(hand)], 1);
    tx.set(player, std::move(inventory));
  }
}

bool place_block(Tx& tx, EntityId player, Item item, const actions::UseOnBlock& use) {
  const std::vector<PlacedBlock> plan = plan_placement(tx, item, use, tx.get<Body>(player).rotation);
  for (const PlacedBlock& block : plan) {
    // A tall plant that gives way takes its other half with it.
    if (other_half({block.at, *tx.block(block.at)})) {
      destroy_block(tx, block.at, {.breaker = player, .drops = false});
    }
    replace_block(tx, block.at, block.state);
  }
  return !plan.empty();
}

bool hatch(Tx& tx, EntityKind kind, const actions::UseOnBlock& use) {
  const BlockPos at = data::has_collision(*tx.block(use.at)) ? use.at.beside(use.face) : use.at;
  if (tx.column(at.chunk()) == nullptr) {
    return false;
  }
  const Rotation rotation{.yaw = static_cast<float>(random_at(tx, "hatch", at).between(-180, 179))};
  tx.spawn(make_entity(kind, {at.corner() + Vec3{0.5, 0, 0.5}, rotation}));
  return true;
}

/// Returns whether the item did anything.
bool use_held_on_block(Tx& tx, EntityId player, const actions::UseOnBlock& use) {
  const Item item = tx.get<Inventory>(player).held(use.hand).item;
  if (item == Item::air || !may_build(tx, player, use.at)) {
    return false;
  }
  const auto egg = data::spawn_egg_kind(item);
  return egg ? hatch(tx, *egg, use) : place_block(tx, player, item, use);
}

}  // namespace

void use_on_block(Tx& tx, EntityId player, const actions::UseOnBlock& use) {
  tx.emit(events::SequenceHandled{player, use.sequence});
  const bool touches = may_touch(tx, player, use.at) && is_on_block(use.cursor);
  if (touches && opens_container(tx, player, use)) {
    open_container(tx, player, use.at);
  } else if (touches && use_held_on_block(tx, player, use)) {
    use_up_one(tx, player, use.hand);
  } else {
    doubt_block(tx, player, use.at);
    doubt_block(tx, player, use.at.beside(use.face));
    doubt_slot(tx, player, tx.get<Inventory>(player).slot_of(use.hand));
  }
}

void use_item(Tx& tx, EntityId player, const actions::UseItem& use) {
  tx.emit(events::SequenceHandled{player, use.sequence});
  Inventory inventory = tx.get<Inventory>(player);
  ItemStack& held = inventory.stacks[inventory.slot_of(use.hand)];
  const auto slot = worn_slot(held.item);
  if (!may_handle_items(tx, player) || !slot || !data::equips_on_use(held.item) || held.count != 1) {
    // The client may have thrown, poured or eaten it.
    doubt_slot(tx, player, inventory.slot_of(use.hand));
    return;
  }
  ItemStack& worn = inventory.stacks[*slot];
  if (worn.empty() && mode_of(tx, player) == GameMode::creative) {
    worn = held;
  } else {
    std::swap(worn, held);
  }
  tx.set(player, std::move(inventory));
}

}  // namespace orrery
