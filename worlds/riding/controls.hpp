#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

// What a riding player's client asks for. Its moves are in worlds/input/move.hpp.
namespace orrery {

void hold_keys(Tx& tx, EntityId player, const actions::Sneak& keys);
/// The way that the player's keys point, as a unit vector or zero.
Vec3 heading_of_keys(const View& view, EntityId player);

void paddle(Tx& tx, EntityId player, const actions::Paddle& strokes);

/// The inventory key, on a tame horse or in a boat with a chest.
void open_own_vehicle(Tx& tx, EntityId player);

}  // namespace orrery
