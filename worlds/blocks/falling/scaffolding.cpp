#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/falling/fall.hpp"
#include "worlds/blocks/placement.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/angles.hpp"

namespace orrery {
namespace {

bool is_scaffolding(const View& view, BlockPos at) {
  return is(state_at(view, at), blocks::scaffolding);
}

BlockState measured_scaffolding(const View& view, PlacedBlock block) {
  const int distance = scaffolding_distance(view, block.at);
  return data::with_flag(data::with_number(block.state, Property::distance, distance), Property::bottom,
                         distance > 0 && !is_scaffolding(view, block.at.below()));
}

/// Only a row that is being pushed out may go past what holds it, and then falls.
std::optional<BlockState> place_scaffolding(const View& view, const Placing& placing, BlockState usual) {
  const bool allowed = scaffolding_distance(view, placing.at) < unheld_scaffolding ||
                       is_scaffolding(view, placing.at.beside(opposite(placing.face)));
  return allowed && !is_scaffolding(view, placing.at) ? std::optional{measured_scaffolding(view, {placing.at, usual})}
                                                      : std::nullopt;
}

/// A click on its top lengthens the row ahead, and one on its side the column. Sneaking builds on the clicked side.
bool extend_scaffolding(Tx& tx, PlacedBlock clicked, const Touch& touch) {
  Placing placing = placing_for(tx, clicked.at, touch);
  if (!is_scaffolding(tx, placing.at)) {
    return false;
  }
  if (!placing.sneaking) {
    placing.face = touch.face == Face::up ? heading_of(placing.look) : Face::up;
  }
  placing.in_place = false;
  for (int reach = 0; reach < unheld_scaffolding; reach += is_vertical(placing.face) ? 0 : 1) {
    placing.at = placing.at.beside(placing.face);
    if (!is_scaffolding(tx, placing.at)) {
      return place_from_hand(tx, placing, touch.hand);
    }
  }
  return false;
}

void watch_scaffolding(Tx& tx, PlacedBlock block) {
  if (measured_scaffolding(tx, block) != block.state ||
      data::number(block.state, Property::distance) == unheld_scaffolding) {
    schedule_tick(tx, block, 1);
  }
}

/// What loses its hold breaks, and what never had one falls.
void settle_scaffolding(Tx& tx, PlacedBlock block) {
  const BlockState state = measured_scaffolding(tx, block);
  if (data::number(state, Property::distance) < unheld_scaffolding) {
    change_block(tx, block.at, state);
  } else if (data::number(block.state, Property::distance) == unheld_scaffolding) {
    start_fall(tx, {block.at, state});
  } else {
    destroy_block(tx, block.at);
  }
}

}  // namespace

int scaffolding_distance(const View& view, BlockPos at) {
  const auto distance_at = [&](BlockPos other) {
    return is_scaffolding(view, other) ? data::number(state_at(view, other), Property::distance) : unheld_scaffolding;
  };
  if (!is_scaffolding(view, at.below()) && has_sturdy_face(view, at, Face::down)) {
    return 0;
  }
  int distance = distance_at(at.below());
  for (const Face side : horizontal_faces) {
    distance = std::min(distance, distance_at(at.beside(side)) + 1);
  }
  return distance;
}

void add_scaffolding(Behaviours& behaviours) {
  const auto yields = [](PlacedBlock, const Placing& placing) { return placing.stack.item == items::scaffolding; };
  behaviours.blocks("scaffolding", {.yields = yields, .place = place_scaffolding});
  behaviours.blocks("scaffolding", watched_by<watch_scaffolding>(settle_scaffolding));
  behaviours.items("scaffolding", {.use_on_block = extend_scaffolding});
}

}  // namespace orrery
