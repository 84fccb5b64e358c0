#pragma once

#include <vector>

#include "worlds/blocks/halves.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// The one or two blocks that using an item on a block would set, each in a loaded chunk. None if the item places no
/// block, or if a block, an entity or the world's floor or ceiling is in the way.
std::vector<PlacedBlock> plan_placement(const View& view, Item item, const actions::UseOnBlock& use, Rotation look);

}  // namespace orrery
