#include <algorithm>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/carried_data.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/placement.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

/// The lid rises by half a block.
bool has_room_for_lid(const View& view, PlacedBlock box) {
  const Face facing = data::facing(box.state);
  const Box opened = Box{{0, 0, 0}, {1, 1, 1}}.moved(BlockPos{}.beside(facing).corner() * -0.5);
  return std::ranges::none_of(data::collision_boxes(state_at(view, box.at.beside(facing))),
                              [&](const Box& shape) { return shape.intersects(opened); });
}

bool open_box(Tx& tx, PlacedBlock box, const Touch& touch) {
  if (has_room_for_lid(tx, box) || lid_holders(tx, box.at) > 0) {
    open_own_window(tx, box, touch);
  }
  return true;
}

/// A box that goes without its loot, as in creative mode, still drops if it holds something. It never spills.
void drop_if_filled(Tx& tx, PlacedBlock box) {
  BlockEntity row = *tx.row<BlockEntity>(box.at);
  if (holds_nothing(row)) {
    return;
  }
  const std::vector<ItemStack> contents = std::exchange(row.stacks, {});
  const ItemStack item = picked_from({data::item_of(data::block_of(box.state)), 1}, row, true);
  Random random = random_at(tx, "drops", box.at);
  drop_from_block(tx, box.at, with_contents(item, contents), random);
}

bool place_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const Face facing = data::facing(dispenser.state);
  const BlockPos at = dispenser.at.beside(facing);
  const Face lid = data::is_air(state_at(tx, at.below())) ? facing : Face::up;
  if (!place_block(tx, {.stack = stack, .at = at, .face = lid})) {
    return false;
  }
  stack = stack.with_count(stack.count - 1);
  return true;
}

}  // namespace

void add_shulker_boxes(Behaviours& behaviours) {
  behaviours.blocks("#shulker_boxes", {.emptied = drop_if_filled, .use = open_box, .gauge = fullness_gauge});
  behaviours.items("#shulker_boxes", {.dispense = place_from_dispenser, .never_thrown = true});
}

}  // namespace orrery
