#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/inventory/window.hpp"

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

}  // namespace

void add_shulker_boxes(Behaviours& behaviours) {
  behaviours.blocks("#shulker_boxes", {.use = open_box, .gauge = fullness_gauge});
}

}  // namespace orrery
