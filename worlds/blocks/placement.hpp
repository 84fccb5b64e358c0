#pragma once

#include <vector>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placing.hpp"

namespace orrery {

/// Whether a block that has no `yields` hook gives way.
bool yields_by_default(PlacedBlock block, const Placing& placing);
/// Whether the placing may take the place of what is at `at`, or add to it.
bool has_room_at(const View& view, BlockPos at, const Placing& placing);

/// What a click with the held stack would place, and where: in the clicked block if that yields, or else beside it.
Placing placing_for(const View& view, BlockPos clicked, const Touch& touch);

/// What would be placed: one block, two halves, or nothing.
std::vector<PlacedBlock> plan_placement(const View& view, const Placing& placing);

/// Places one of the stack, and leaves using it up to the caller. False if the item is no block, or if the block cannot
/// stand there or something is in its way. A dispenser gives the stack, the place and the face that the block points
/// to.
bool place_block(Tx& tx, const Placing& placing);

/// As `place_block`, for the stack in the player's hand, which it uses up.
bool place_from_hand(Tx& tx, const Placing& placing, Hand hand);

inline bool place_held_block(Tx& tx, BlockPos clicked, const Touch& touch) {
  return place_from_hand(tx, placing_for(tx, clicked, touch), touch.hand);
}

}  // namespace orrery
