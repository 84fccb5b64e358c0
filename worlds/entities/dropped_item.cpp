#include "worlds/entities/dropped_item.hpp"

#include <algorithm>

#include "worlds/containers/hopper.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t lifetime_ticks = 6000;
constexpr std::int32_t ageing_interval_ticks = 20;
constexpr std::int32_t merge_interval_ticks = 40;
constexpr Vec3 merge_range{0.5, 0, 0.5};
constexpr double item_gravity = 0.04;

/// Returns whether the item's time is up.
bool grow_older(Tx& tx, EntityId item) {
  ItemAge age = tx.get<ItemAge>(item);
  age.pickup_delay_ticks = std::max(age.pickup_delay_ticks, 1) - 1;
  if (age.ticks < lifetime_ticks && has_turn(tx, item, ageing_interval_ticks)) {
    age.ticks += ageing_interval_ticks;
  }
  tx.set(item, age);
  return age.ticks >= lifetime_ticks;
}

bool can_merge(const View& view, EntityId item) {
  const ItemStack& stack = view.get<DroppedItem>(item).stack;
  return stack.count < max_stack_size_of(stack) && is_staying(view, item);
}

void absorb(Tx& tx, EntityId keeper, EntityId absorbed) {
  const ItemStack& kept = tx.get<DroppedItem>(keeper).stack;
  tx.set(keeper, DroppedItem{kept.with_count(kept.count + tx.get<DroppedItem>(absorbed).stack.count)});
  const ItemAge first = tx.get<ItemAge>(keeper);
  const ItemAge second = tx.get<ItemAge>(absorbed);
  tx.set(keeper, ItemAge{.ticks = std::min(first.ticks, second.ticks),
                         .pickup_delay_ticks = std::max(first.pickup_delay_ticks, second.pickup_delay_ticks)});
  tx.remove(absorbed);
}

/// Two items merge only if they make one stack, and the larger one stays.
void merge_with_neighbours(Tx& tx, EntityId item) {
  if (!can_merge(tx, item)) {
    return;
  }
  for (const EntityId other : tx.entities_in(occupied_box(tx, item).grown(merge_range), entity_kinds::item)) {
    const ItemStack& ours = tx.get<DroppedItem>(item).stack;
    const ItemStack& theirs = tx.get<DroppedItem>(other).stack;
    if (other == item || !ours.same_kind(theirs) || !can_merge(tx, other) ||
        ours.count + theirs.count > max_stack_size_of(ours)) {
      continue;
    }
    if (theirs.count >= ours.count) {
      absorb(tx, other, item);
      return;
    }
    absorb(tx, item, other);
  }
}

}  // namespace

void update_dropped_item(Tx& tx, EntityId item) {
  if (tx.get<DroppedItem>(item).stack.empty() || grow_older(tx, item)) {
    tx.set(item, Expired{});
    return;
  }
  const Body before = tx.get<Body>(item);
  drift(tx, item, item_gravity);
  const auto* after = tx.find<Body>(item);
  if (after == nullptr) {
    return;
  }
  const bool its_turn = has_turn(tx, item, merge_interval_ticks);
  const bool changed_block = block_at(after->position) != block_at(before.position);
  // One that lies still may have been put there by something else.
  if (*after != before || its_turn) {
    offer_to_hoppers(tx, item);
  }
  if (changed_block || its_turn) {
    merge_with_neighbours(tx, item);
  }
}

void pick_up_items(Tx& tx, EntityId player) {
  for (const EntityId item : tx.entities_in(occupied_box(tx, player).grown(pickup_range), entity_kinds::item)) {
    if (tx.get<ItemAge>(item).pickup_delay_ticks > 0 || !is_staying(tx, item)) {
      continue;
    }
    const ItemStack stack = tx.get<DroppedItem>(item).stack;
    const ItemStack rest = add_to_inventory(tx, player, stack);
    if (rest.count == stack.count) {
      continue;
    }
    tx.emit(events::PickedUp{.item = item, .collector = player, .count = stack.count - rest.count});
    if (rest.empty()) {
      tx.remove(item);
    } else {
      tx.set(item, DroppedItem{rest});
    }
  }
}

}  // namespace orrery
