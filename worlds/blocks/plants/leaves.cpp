#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/timers.hpp"

namespace orrery {
namespace {

/// With its distance from a log, through other leaves.
BlockState measured_leaves(const View& view, PlacedBlock leaves) {
  int distance = data::max_number(leaves.state, Property::distance);
  for (const Face side : all_faces) {
    const BlockState neighbour = state_at(view, leaves.at.beside(side));
    if (data::is_leaves(neighbour)) {
      distance = std::min(distance, data::number(neighbour, Property::distance) + 1);
    } else if (is_in<"prevents_nearby_leaf_decay">(neighbour)) {
      distance = 1;
    }
  }
  return data::with_number(leaves.state, Property::distance, distance);
}

std::optional<BlockState> place_leaves(const View& view, const Placing& placing, BlockState usual) {
  return measured_leaves(view, {placing.at, data::with_flag(usual, Property::persistent, true)});
}

BlockState watch_leaves(Tx& tx, PlacedBlock leaves, Face /*side*/, BlockState /*neighbour*/) {
  if (measured_leaves(tx, leaves) != leaves.state) {
    schedule_tick(tx, leaves, 1);
  }
  return leaves.state;
}

void measure_leaves(Tx& tx, PlacedBlock leaves) {
  change_block(tx, leaves.at, measured_leaves(tx, leaves));
}

}  // namespace

void add_leaves(Behaviours& behaviours) {
  behaviours.blocks("#leaves", {.place = place_leaves, .reshape = watch_leaves, .tick = measure_leaves});
}

}  // namespace orrery
