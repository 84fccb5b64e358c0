#include "worlds/survival/hands/using_item.hpp"

#include "worlds/input/guards.hpp"
#include "worlds/items/behaviour.hpp"
#include "worlds/items/bundle.hpp"
#include "worlds/projectiles/weapons.hpp"
#include "worlds/survival/hands/consume.hpp"
#include "worlds/survival/hands/readiness.hpp"

namespace orrery {
namespace {

/// The game's hour, for which a bow can be held.
constexpr std::int32_t max_use_ticks = 72'000;

bool still_holds(const View& view, EntityId player, const UsingItem& use) {
  const auto& inventory = view.get<Inventory>(player);
  return inventory.slot_of(use.hand) == use.slot && inventory.held(use.hand).item == use.item &&
         may_handle_items(view, player);
}

}  // namespace

bool start_using(Tx& tx, EntityId player, Hand hand) {
  const auto& inventory = tx.get<Inventory>(player);
  const UsingItem use{hand, inventory.slot_of(hand), inventory.held(hand).item};
  const auto* current = tx.find<UsingItem>(player);
  if ((current != nullptr && still_holds(tx, player, *current)) || is_cooling_down(tx, player, use.item)) {
    return false;
  }
  tx.set(player, use);
  return true;
}

void release_item(Tx& tx, EntityId player) {
  const auto* current = tx.find<UsingItem>(player);
  if (current == nullptr) {
    return;
  }
  const UsingItem use = *current;
  tx.erase<UsingItem>(player);
  if (const auto release = behaviour_of(use.item).release; release != nullptr && still_holds(tx, player, use)) {
    release(tx, player, use.hand, use.ticks);
  }
}

void continue_using(Tx& tx, EntityId player) {
  const auto* current = tx.find<UsingItem>(player);
  if (current == nullptr) {
    return;
  }
  UsingItem use = *current;
  ++use.ticks;
  if (!still_holds(tx, player, use) || use.ticks > max_use_ticks || !keep_consuming(tx, player, use.hand, use.ticks)) {
    tx.erase<UsingItem>(player);
  } else {
    tx.set(player, use);
    keep_emptying_bundle(tx, player, use.hand, use.ticks);
    keep_charging_crossbow(tx, player, use.hand, use.ticks);
  }
}

}  // namespace orrery
