#pragma once

#include "worlds/redstone/pistons/structure.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Sets the structure moving, with the head if the piston extends, and breaks what is in its way.
/// Every block has left its place before the first update runs, so none can both break and move.
void move_structure(Tx& tx, const Stroke& stroke, const PushedStructure& structure);

}  // namespace orrery
