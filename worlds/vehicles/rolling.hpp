#pragma once

#include <optional>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

// How minecarts move. The figures are the game's.
namespace orrery {

/// The rail that a minecart at this place is on.
std::optional<PlacedBlock> rail_under(const View& view, Vec3 position);

/// One tick of a minecart's motion, on rails or off them. Returns whether it ran into a wall.
bool roll(Tx& tx, EntityId cart);

/// A minecart and what touches it push each other apart. Two minecarts share their speed too.
void shunt(Tx& tx, EntityId cart, EntityId other);

inline double ground_speed_squared(Vec3 velocity) {
  return velocity.x * velocity.x + velocity.z * velocity.z;
}

}  // namespace orrery
