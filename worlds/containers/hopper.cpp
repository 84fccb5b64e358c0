#include "worlds/containers/hopper.hpp"

#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/vehicles/cargo.hpp"

namespace orrery {
namespace {

constexpr int hopper_cooldown_ticks = 8;
/// The game counts the tick of arrival as the first of the eight.
constexpr int receiving_cooldown_ticks = hopper_cooldown_ticks - 1;
constexpr double bowl_floor_blocks = 11.0 / 16;

bool is_enabled(BlockState hopper) {
  return data::flag(hopper, Property::enabled);
}

Hatch own_hatch(const View& view, PlacedBlock hopper) {
  return {view, hopper, Face::up};
}

/// Starting it before the items move spares the timers that their move would set.
void start_cooldown(Tx& tx, PlacedBlock hopper) {
  wake(tx, hopper, hopper_cooldown_ticks);
}

bool feed_block(Tx& tx, PlacedBlock hopper, PlacedBlock front) {
  const BlockBehaviour& behaviour = behaviour_of(front.state);
  const std::vector<ItemStack>& stacks = tx.row<BlockEntity>(hopper.at)->stacks;
  for (int slot = 0; behaviour.eats != nullptr && slot < std::ssize(stacks); ++slot) {
    if (!stacks[slot].empty() && behaviour.eats(front, opposite(data::facing(hopper.state)), stacks[slot].item)) {
      start_cooldown(tx, hopper);
      behaviour.fed(tx, front, take_one(tx, {hopper.at, slot}).item);
      return true;
    }
  }
  return false;
}

void push_from(Tx& tx, PlacedBlock hopper) {
  const Face facing = data::facing(hopper.state);
  const PlacedBlock front = placed_at(tx, hopper.at.beside(facing));
  if (feed_block(tx, hopper, front)) {
    return;
  }
  const Hatch hatch(tx, front, opposite(facing));
  if (const auto move = own_hatch(tx, hopper).first_move_to(hatch)) {
    start_cooldown(tx, hopper);
    push_item(tx, *move);
  } else if (!hatch.exists() && load_vehicle(tx, hopper)) {
    reschedule_service(tx, hopper, hopper_cooldown_ticks);
  }
}

bool pull_into(Tx& tx, PlacedBlock hopper) {
  const PlacedBlock above = placed_at(tx, hopper.at.above());
  const Hatch own = own_hatch(tx, hopper);
  if (const auto move = Hatch(tx, above, Face::down).first_move_to(own)) {
    start_cooldown(tx, hopper);
    put_into(tx, move->to, take_one(tx, move->from));
    return true;
  }
  const BlockBehaviour& behaviour = behaviour_of(above.state);
  const ItemStack produce = behaviour.produce != nullptr ? behaviour.produce(above) : ItemStack{};
  const auto room = produce.empty() ? std::nullopt : own.room_for(produce);
  if (room) {
    start_cooldown(tx, hopper);
    behaviour.produce_taken(tx, above);
    put_into(tx, *room, produce);
  }
  return room.has_value();
}

/// Its bowl, and the block above unless that is solid or a container.
Box suction_box(const View& view, BlockPos hopper) {
  static const data::Tag no_cover = block_tag("does_not_block_hoppers");
  const PlacedBlock above = placed_at(view, hopper.above());
  const bool covered = (data::is_full_cube(above.state) && !is(above.state, no_cover)) ||
                       behaviour_of(above.state).produce != nullptr || Hatch(view, above, Face::down).exists();
  return Box{{0, bowl_floor_blocks, 0}, {1, covered ? 1.0 : 2.0, 1}}.moved(hopper.corner());
}

bool has_room_for_item(const View& view, PlacedBlock hopper, EntityId item) {
  const ItemStack& stack = view.get<DroppedItem>(item).stack;
  return !stack.empty() && is_staying(view, item) && own_hatch(view, hopper).room_for(stack).has_value();
}

/// As in the game, only an item that goes in whole starts the cooldown.
void suck_up_items(Tx& tx, PlacedBlock hopper) {
  for (const EntityId item : tx.entities_in(suction_box(tx, hopper.at), entity_kinds::item)) {
    if (!has_room_for_item(tx, hopper, item)) {
      continue;
    }
    ItemStack rest = stow(tx, hopper.at, tx.get<DroppedItem>(item).stack);
    if (rest.empty()) {
      tx.remove(item);
      reschedule_service(tx, hopper, hopper_cooldown_ticks);
      return;
    }
    tx.set(item, DroppedItem{std::move(rest)});
  }
}

void step_hopper(Tx& tx, PlacedBlock hopper) {
  const BlockEntity* row = is_enabled(hopper.state) ? block_entity_of(tx, hopper) : nullptr;
  if (row == nullptr) {
    return;
  }
  if (!holds_nothing(*row)) {
    push_from(tx, hopper);
  }
  if (pull_into(tx, hopper)) {
    return;
  }
  if (!data::is_full_cube(state_at(tx, hopper.at.above())) && unload_vehicle(tx, hopper)) {
    reschedule_service(tx, hopper, hopper_cooldown_ticks);
  } else {
    suck_up_items(tx, hopper);
  }
}

void wake_if_enabled(Tx& tx, PlacedBlock hopper) {
  if (is_enabled(hopper.state)) {
    wake(tx, hopper);
  }
}

void wake_for_side(Tx& tx, PlacedBlock hopper, Face side) {
  if (side == Face::up || side == data::facing(hopper.state)) {
    wake_if_enabled(tx, hopper);
  }
}

BlockState watch_side(Tx& tx, PlacedBlock hopper, Face side, BlockState /*neighbour*/) {
  wake_for_side(tx, hopper, side);
  return hopper.state;
}

/// Returns whether that changed its state.
bool lock_by_power(Tx& tx, PlacedBlock hopper) {
  return change_block(tx, hopper.at, data::with_flag(hopper.state, Property::enabled, !is_powered(tx, hopper.at)),
                      changes::quiet);
}

void hopper_appeared(Tx& tx, PlacedBlock hopper, BlockState before, bool /*by_piston*/) {
  if (is(before, blocks::hopper) || !lock_by_power(tx, hopper)) {
    wake_if_enabled(tx, hopper);
  }
}

}  // namespace

void push_item(Tx& tx, SlotMove move) {
  const PlacedBlock target = placed_at(tx, move.to.at);
  if (is(target.state, blocks::hopper) && holds_nothing(*tx.row<BlockEntity>(target.at))) {
    reschedule_service(tx, target, receiving_cooldown_ticks);
  }
  put_into(tx, move.to, take_one(tx, move.from));
}

void offer_to_hoppers(Tx& tx, EntityId item) {
  const Box box = occupied_box(tx, item);
  const BlockPos low = block_at(box.min);
  const BlockPos high = block_at(box.max);
  for (BlockPos at = low; at.x <= high.x; ++at.x) {
    for (at.z = low.z; at.z <= high.z; ++at.z) {
      for (const PlacedBlock block : {placed_at(tx, at), placed_at(tx, at.below())}) {
        if (is(block.state, blocks::hopper) && suction_box(tx, block.at).intersects(box) &&
            has_room_for_item(tx, block, item)) {
          wake_if_enabled(tx, block);
        }
      }
    }
  }
}

void add_hopper(Behaviours& behaviours) {
  behaviours.blocks("hopper", {.appeared = hopper_appeared,
                               .reshape = watch_side,
                               .notified = [](Tx& tx, PlacedBlock hopper, Block) { lock_by_power(tx, hopper); },
                               .restocked = wake_if_enabled,
                               .neighbour_restocked = wake_for_side,
                               .serve = step_hopper,
                               .use = open_own_window,
                               .gauge = fullness_gauge});
}

}  // namespace orrery
