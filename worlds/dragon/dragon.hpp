#pragma once

#include "worlds/model/dragon.hpp"
#include "worlds/store/tx.hpp"

// What the rest of the game needs of the dragon.
namespace orrery {

class ThingTable;

/// The dragon, its fireballs and the crystals.
void add_dragon_things(ThingTable& table);

/// For a blow that leaves no health. A dragon keeps one point, with which it flies home to die; false for all else.
bool lingers_to_die(Tx& tx, EntityId entity);

}  // namespace orrery
