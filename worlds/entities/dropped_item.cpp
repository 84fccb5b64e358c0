#include "worlds/entities/dropped_item.hpp"

#include <algorithm>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/model/events.hpp"

namespace orrery {
namespace {

constexpr std::int32_t lifetime_ticks = 6000;
constexpr std::int32_t ageing_interval_ticks = 20;
constexpr std::int32_t merge_interval_ticks = 40;
constexpr Vec3 merge_range{0.5, 0, 0.5};
constexpr Vec3 pickup_range{1, 0.5, 1};

constexpr double item_gravity = 0.04;
constexpr double floating_depth_blocks = 0.1;
constexpr double item_buoyancy = 0.0005;
constexpr double max_rising_speed = 0.06;
constexpr double item_fluid_drag = 0.99;
constexpr double escape_speed = 0.125;

/// Items take turns, so that a heap does not do its work all on one tick.
bool has_turn(const View& view, EntityId item, std::uint64_t interval_ticks) {
  return (view.tick() + static_cast<std::uint64_t>(item)) % interval_ticks == 0;
}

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

/// A step along the shortest way out of the blocks around the box; upwards if there is none within a block.
Vec3 step_to_open_air(const Collider& collider, const Box& box) {
  constexpr std::array<Vec3, 5> ways{{{0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};
  for (int steps = 1; steps * escape_speed <= 1; ++steps) {
    for (const Vec3 way : ways) {
      if (collider.is_free(box.moved(way * (steps * escape_speed)))) {
        return way * escape_speed;
      }
    }
  }
  return ways.front() * escape_speed;
}

Body moved(const View& view, Body body) {
  const Collider collider(view);
  if (const Box box = collision_box(entity_kinds::item, body.position); collider.inside_blocks(box)) {
    return {.position = kept_within_limits(body.position + step_to_open_air(collider, box)), .rotation = body.rotation};
  }
  if (is_at_rest(view, entity_kinds::item, body)) {
    return body;
  }
  const bool floats = depth_in_fluid(view, body.position) > floating_depth_blocks;
  if (!floats) {
    body.velocity.y -= item_gravity;
  } else if (body.velocity.y < max_rising_speed) {
    body.velocity.y += item_buoyancy;
  }
  move_body(view, entity_kinds::item, body);
  apply_drag(body, air_drag * ground_friction(view, body) * (floats ? item_fluid_drag : 1), air_drag);
  return body;
}

bool can_merge(const View& view, EntityId item) {
  const ItemStack& stack = view.get<DroppedItem>(item).stack;
  return stack.count < data::max_stack_size(stack.item) && view.find<Expired>(item) == nullptr &&
         view.find<Leaving>(item) == nullptr;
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
        ours.count + theirs.count > data::max_stack_size(ours.item)) {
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
  const Body after = moved(tx, before);
  tx.set(item, after);
  if (block_at(before.position) != block_at(after.position) || has_turn(tx, item, merge_interval_ticks)) {
    merge_with_neighbours(tx, item);
  }
}

void pick_up_items(Tx& tx, EntityId player) {
  for (const EntityId item : tx.entities_in(occupied_box(tx, player).grown(pickup_range), entity_kinds::item)) {
    if (tx.get<ItemAge>(item).pickup_delay_ticks > 0 || tx.find<Leaving>(item) != nullptr) {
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
